package search

import "github.com/tabiya/tabiya/chess"

const (
	fileA chess.Bitboard = 0x0101010101010101
	fileH chess.Bitboard = fileA << 7
)

// threats hold, for each role of the side to move, the squares that matter at a
// glance. They order quiet moves before the history has anything to say, and
// let the history tell a flight or an offer from the same move made at leisure.
type threats struct {
	checks   [8]chess.Bitboard // where it would give check
	dangers  [8]chess.Bitboard // where a cheaper piece could take it
	attacked chess.Bitboard    // by anything
}

func (t *threats) update(pos *chess.Position) {
	them, occupied := pos.Turn().Other(), pos.Occupied()
	king := pos.King(them)
	t.checks[chess.Pawn], t.checks[chess.Knight] = chess.PawnAttacks(them, king), chess.KnightAttacks(king)
	t.checks[chess.Bishop], t.checks[chess.Rook] = chess.BishopAttacks(king, occupied), chess.RookAttacks(king, occupied)
	t.checks[chess.Queen] = t.checks[chess.Bishop] | t.checks[chess.Rook]

	pawns := pos.Pieces(them, chess.Pawn)
	attacked := pawns&^fileA<<7 | pawns&^fileH<<9
	if them == chess.Black {
		attacked = pawns&^fileA>>9 | pawns&^fileH>>7
	}
	t.dangers[chess.Knight], t.dangers[chess.Bishop] = attacked, attacked
	for rest := pos.Pieces(them, chess.Knight); rest != 0; rest &= rest - 1 {
		attacked |= chess.KnightAttacks(rest.First())
	}
	for rest := pos.Pieces(them, chess.Bishop); rest != 0; rest &= rest - 1 {
		attacked |= chess.BishopAttacks(rest.First(), occupied)
	}
	t.dangers[chess.Rook] = attacked
	for rest := pos.Pieces(them, chess.Rook); rest != 0; rest &= rest - 1 {
		attacked |= chess.RookAttacks(rest.First(), occupied)
	}
	t.dangers[chess.Queen] = attacked
	for rest := pos.Pieces(them, chess.Queen); rest != 0; rest &= rest - 1 {
		attacked |= chess.BishopAttacks(rest.First(), occupied) | chess.RookAttacks(rest.First(), occupied)
	}
	t.attacked = attacked | chess.KingAttacks(king)
}

// exposure has one bit for leaving an attacked square, and one for entering one.
func (t *threats) exposure(m chess.Move) int {
	return int(t.attacked>>(m.From()&63)&1 | t.attacked>>(m.To()&63)&1<<1)
}

// bonus favours checks and escapes, in the history's units.
func (t *threats) bonus(role chess.Role, m chess.Move) int {
	danger := t.dangers[role&7]
	return (int(t.checks[role&7]>>m.To()&1) + 2*int(danger>>m.From()&1) - 2*int(danger>>m.To()&1)) << 13
}

// checksDirectly reports whether the piece that moves will attack the king.
func (t *threats) checksDirectly(pos *chess.Position, m chess.Move) bool {
	return t.checks[pos.At(m.From()).Role()&7].Has(m.To())
}
