package positional

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// lastOpeningMove is when pieces at home stop being a matter of development.
const lastOpeningMove = 18

func development(pos *chess.Position, side chess.Color) []Feature {
	atHome := minors(pos, side) &^ ranksAhead(side, squareFor(side, 0, 0))
	if atHome == 0 || pos.FullMove() > lastOpeningMove || firepower(pos, side) < 20 {
		return nil
	}
	return []Feature{{Undeveloped, side, -35 * atHome.Count(), atHome.First(), atHome}}
}

// usualMobility is how many safe squares a piece tends to have, and the worth of one more.
var usualMobility = [...]struct{ squares, worth int }{
	chess.Knight: {4, 9}, chess.Bishop: {5, 8}, chess.Rook: {6, 6}, chess.Queen: {11, 3},
}

// mobility counts the squares that a piece can go to and no enemy pawn guards.
func mobility(pos *chess.Position, side chess.Color) []Feature {
	var found []Feature
	barred := pos.ByColor(side) | attacksOf(pos, pos.Pieces(side.Other(), chess.Pawn))
	for s := range officers(pos, side).All() {
		safe, usual := chess.Attacks(pos.At(s), s, pos.Occupied())&^barred, usualMobility[pos.At(s).Role()]
		piece := Feature{ActivePiece, side, (safe.Count() - usual.squares) * usual.worth, s, safe}
		if piece.Score < 0 {
			piece.Kind = PassivePiece
		}
		found = append(found, piece)
	}
	return found
}

// pins counts only the pins that hurt: those by a piece worth no more than what it holds down.
func pins(pos *chess.Position, side chess.Color) []Feature {
	var found []Feature
	for s := range (tactics.Pinned(pos, side) & officers(pos, side)).All() {
		pin, _ := tactics.PinOn(pos, s)
		if pos.At(pin.Shielded).Role() >= chess.Queen && pos.At(pin.Pinner).Role() != pos.At(s).Role() {
			attackers := tactics.Attackers(pos, s, side.Other()).Count()
			found = append(found, Feature{PinnedPiece, side, -30 * attackers, s, pin.Shielded.Bitboard()})
		}
	}
	return found
}

func rooks(pos *chess.Position, side chess.Color) []Feature {
	var found []Feature
	for rook := range pos.Pieces(side, chess.Rook).All() {
		switch {
		case rankFor(side, rook) == 6 && rankFor(side, pos.King(side.Other())) == 7:
			found = append(found, Feature{SeventhRank, side, 55, rook, 0})
		case fileOf(rook)&pos.ByRole(chess.Pawn) == 0 && pos.ByRole(chess.Pawn).Count() >= 8:
			found = append(found, Feature{OpenFile, side, 40, rook, 0})
		}
	}
	return found
}

func outposts(pos *chess.Position, side chess.Color) []Feature {
	var found []Feature
	held := attacksOf(pos, pos.Pieces(side, chess.Pawn))
	for s := range (minors(pos, side) & held).All() {
		challengers := ranksAhead(side, s) & filesBeside(s) & pos.Pieces(side.Other(), chess.Pawn)
		if rankFor(side, s) < 3 || rankFor(side, s) > 5 || challengers != 0 {
			continue
		}
		outpost := Feature{Outpost, side, 35, s, 0}
		if pos.At(s).Role() == chess.Knight {
			outpost.Score = 60
		}
		found = append(found, outpost)
	}
	return found
}

func bishopPair(pos *chess.Position, side chess.Color) []Feature {
	bishops := pos.Pieces(side, chess.Bishop)
	if bishops.Count() < 2 || pos.Pieces(side.Other(), chess.Bishop).Count() >= 2 {
		return nil
	}
	return []Feature{{BishopPair, side, 45, bishops.First(), bishops}}
}
