package search

import "github.com/tabiya/tabiya/chess"

// worth is by role. The king's is nothing because it is never taken.
var worth = [8]Score{chess.Pawn: 100, chess.Knight: 320, chess.Bishop: 320, chess.Rook: 500, chess.Queen: 950}

// gain returns the material that a move wins on the spot.
func gain(pos *chess.Position, m chess.Move) Score {
	switch {
	case m.IsCastling():
		return 0
	case m.IsEnPassant():
		return worth[chess.Pawn]
	case m.Promotion() != chess.NoRole:
		return worth[pos.At(m.To()).Role()&7] + worth[m.Promotion()&7] - worth[chess.Pawn]
	}
	return worth[pos.At(m.To()).Role()&7]
}

// WinsAtLeast reports whether a legal move comes out at least threshold ahead
// once both sides have made every capture on its square that pays. Pins are ignored.
func WinsAtLeast(pos *chess.Position, m chess.Move, threshold Score) bool {
	// The balance is how far the side that captured last is past its target.
	balance := gain(pos, m) - threshold
	if balance < 0 || m.IsCastling() {
		return balance >= 0
	}
	to, target := m.To(), max(pos.At(m.From()).Role(), m.Promotion())
	if balance >= worth[target&7] {
		return true
	}
	occupied := pos.Occupied() &^ m.From().Bitboard()
	if m.IsEnPassant() {
		occupied &^= (to ^ 8).Bitboard()
	}
	queens := pos.ByRole(chess.Queen)
	diagonal, straight := pos.ByRole(chess.Bishop)|queens, pos.ByRole(chess.Rook)|queens
	attackers := pos.Attackers(to, occupied) & occupied

	ahead := pos.Turn()
	for balance < worth[target&7] {
		theirs := attackers & pos.ByColor(ahead.Other())
		if theirs == 0 {
			break
		}
		balance, target = worth[target&7]-balance-1, chess.Pawn
		for theirs&pos.ByRole(target) == 0 {
			target++
		}
		if target == chess.King && attackers != theirs {
			break // the king may not take a guarded piece
		}
		ahead = ahead.Other()
		occupied &^= (theirs & pos.ByRole(target)).First().Bitboard()
		attackers |= chess.BishopAttacks(to, occupied)&diagonal | chess.RookAttacks(to, occupied)&straight
		attackers &= occupied
	}
	return ahead == pos.Turn()
}
