// Package tactics tells what a player sees on a board without searching: what
// the pieces are worth, who wins an exchange, what hangs and what is pinned.
//
// Material is counted in pawns. Nothing here allocates or changes a position.
package tactics

import "github.com/tabiya/tabiya/chess"

var values = [8]int{chess.Pawn: 1, chess.Knight: 3, chess.Bishop: 3, chess.Rook: 5, chess.Queen: 9, chess.King: 100}

// Value returns the count that every beginner learns: 1, 3, 3, 5 and 9. NoRole
// is worth 0, and the king 100, so that it outranks the rest.
func Value(r chess.Role) int { return values[r&7] }

// Material returns the value of a side's pieces and pawns, without the king.
func Material(pos *chess.Position, side chess.Color) int {
	total := 0
	for role := chess.Pawn; role < chess.King; role++ {
		total += Value(role) * pos.Pieces(side, role).Count()
	}
	return total
}

// Balance returns a side's lead in material, which is negative if it is behind.
func Balance(pos *chess.Position, side chess.Color) int {
	return Material(pos, side) - Material(pos, side.Other())
}

// Attackers returns the pieces of one side that attack a square, pinned or not.
// They are its defenders if the piece on it is their own.
func Attackers(pos *chess.Position, s chess.Square, side chess.Color) chess.Bitboard {
	return pos.Attackers(s, pos.Occupied()) & pos.ByColor(side)
}

// Targets returns the enemy pieces that the piece on a square attacks.
func Targets(pos *chess.Position, s chess.Square) chess.Bitboard {
	piece := pos.At(s)
	return chess.Attacks(piece, s, pos.Occupied()) & pos.ByColor(piece.Color().Other())
}

func valueAt(pos *chess.Position, s chess.Square) int { return Value(pos.At(s).Role()) }
