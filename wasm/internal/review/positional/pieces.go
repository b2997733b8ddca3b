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
	return []Feature{{Kind: Undeveloped, Side: side, Score: -35 * atHome.Count(), Square: atHome.First(), Squares: atHome}}
}

// usualMobility is how many safe squares a piece tends to have, and the worth of one more.
var usualMobility = [...]struct{ squares, worth int }{
	chess.Knight: {4, 9}, chess.Bishop: {5, 8}, chess.Rook: {6, 6}, chess.Queen: {11, 3},
}

// SafeSquares returns the squares that the piece on s can go to and no enemy pawn guards.
func SafeSquares(pos *chess.Position, s chess.Square) chess.Bitboard {
	side := pos.At(s).Color()
	return chess.Attacks(pos.At(s), s, pos.Occupied()) &^ pos.ByColor(side) &^ attacksOf(pos, pos.Pieces(side.Other(), chess.Pawn))
}

func mobility(pos *chess.Position, side chess.Color) []Feature {
	var found []Feature
	for s := range officers(pos, side).All() {
		safe, usual := SafeSquares(pos, s), usualMobility[pos.At(s).Role()]
		piece := Feature{Kind: ActivePiece, Side: side, Score: (safe.Count() - usual.squares) * usual.worth, Square: s, Squares: safe}
		if piece.Score < 0 {
			// It is normal for a rook or queen to wait on the back rank.
			piece.Kind = PassivePiece
			piece.Slight = safe.Count() > 2 || pos.At(s).Role() >= chess.Rook && rankFor(side, s) == 0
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
			found = append(found, Feature{Kind: PinnedPiece, Side: side, Score: -30 * attackers, Square: s, Squares: pin.Shielded.Bitboard()})
		}
	}
	return found
}

func rooks(pos *chess.Position, side chess.Color) []Feature {
	var found []Feature
	prey := ranksAhead(side, squareFor(side, 0, 5)) & pos.ByColor(side.Other()) &^ officers(pos, side.Other())
	for rook := range pos.Pieces(side, chess.Rook).All() {
		switch {
		case rankFor(side, rook) == 6 && prey != 0:
			found = append(found, Feature{Kind: SeventhRank, Side: side, Score: 70, Square: rook})
		case fileOf(rook)&pos.ByRole(chess.Pawn) == 0 && pos.ByRole(chess.Pawn).Count() >= 8:
			found = append(found, Feature{Kind: OpenFile, Side: side, Score: 40, Square: rook})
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
		outpost := Feature{Kind: Outpost, Side: side, Score: 35, Square: s}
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
	return []Feature{{Kind: BishopPair, Side: side, Score: 45, Square: bishops.First(), Squares: bishops}}
}
