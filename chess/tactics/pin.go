package tactics

import "github.com/tabiya/tabiya/chess"

// A Pin holds a piece in place, because a more valuable one stands behind it:
// the king, or a piece that is undefended or worth more than the pinner.
type Pin struct {
	Pinner, Pinned, Shielded chess.Square
}

// PinOn returns the pin on the piece on a square, if there is one. Of several,
// it returns the one that shields the most valuable piece.
func PinOn(pos *chess.Position, s chess.Square) (pin Pin, ok bool) {
	if pos.At(s) == chess.NoPiece {
		return Pin{}, false
	}
	greatest := 0
	for pinner := range (Attackers(pos, s, pos.At(s).Color().Other()) & sliders(pos)).All() {
		shielded := shieldedBy(pos, pinner, s)
		if shielded != chess.NoSquare && valueAt(pos, shielded) > greatest {
			pin, greatest = Pin{pinner, s, shielded}, valueAt(pos, shielded)
		}
	}
	return pin, greatest > 0
}

// Pinned returns the pieces and pawns of a side that are in a [Pin].
func Pinned(pos *chess.Position, side chess.Color) chess.Bitboard {
	var pinned chess.Bitboard
	for pinner := range (sliders(pos) & pos.ByColor(side.Other())).All() {
		for s := range Targets(pos, pinner).All() {
			if shieldedBy(pos, pinner, s) != chess.NoSquare {
				pinned |= s.Bitboard()
			}
		}
	}
	return pinned
}

// Behind returns the enemy piece that the piece on from would attack if the one
// on front were out of its way, or NoSquare. Pins, skewers and discovered
// attacks are all made of this.
func Behind(pos *chess.Position, from, front chess.Square) chess.Square {
	piece, occupied := pos.At(from), pos.Occupied()
	uncovered := chess.Attacks(piece, from, occupied&^front.Bitboard()) &^ chess.Attacks(piece, from, occupied)
	return (uncovered & pos.ByColor(piece.Color().Other())).First()
}

// shieldedBy returns what pinner pins the piece on s to, or NoSquare.
func shieldedBy(pos *chess.Position, pinner, s chess.Square) chess.Square {
	rear := Behind(pos, pinner, s)
	if rear == chess.NoSquare || valueAt(pos, rear) <= valueAt(pos, s) {
		return chess.NoSquare
	}
	// The piece that steps aside is not counted on to defend what it leaves.
	defenders := Attackers(pos, rear, pos.At(rear).Color()) &^ s.Bitboard()
	if valueAt(pos, rear) <= valueAt(pos, pinner) && defenders != 0 {
		return chess.NoSquare
	}
	return rear
}

func sliders(pos *chess.Position) chess.Bitboard {
	return pos.ByRole(chess.Bishop) | pos.ByRole(chess.Rook) | pos.ByRole(chess.Queen)
}
