package search

// A Score is the worth of a position to the side to move: centipawns, or near
// either end of the range, a distance to mate.
type Score int

// MaxPly is the furthest the search looks, extensions and captures included.
const MaxPly = 120

const (
	draw      Score = 0
	mate      Score = 32000
	infinity        = mate + 1
	noScore         = -infinity - 1
	mateBound       = mate - MaxPly - 1 // every score beyond it is a mate
)

func matingAt(ply int) Score { return mate - Score(ply) }
func matedAt(ply int) Score  { return Score(ply) - mate }

// IsMate reports whether the score is a forced mate, for either side.
func (s Score) IsMate() bool { return s > mateBound || s < -mateBound }

// MateIn returns the number of moves to mate: negative if the side to move is
// the one mated, and zero if there is no mate ahead.
func (s Score) MateIn() int {
	switch {
	case s > mateBound:
		return int(mate-s+1) / 2
	case s < -mateBound:
		return -int(mate+s) / 2
	}
	return 0
}

// Centipawns returns the score on the scale of Lichess's evaluations. The
// network learnt the scale of its labels, which is smaller.
func (s Score) Centipawns() int { return int(s) * 9 / 8 }

// fromNode counts a mate from the node at ply instead of from the root. The
// table holds scores that way, since a position can recur at any ply.
func (s Score) fromNode(ply int) Score {
	switch {
	case s > mateBound:
		return s + Score(ply)
	case s < -mateBound:
		return s - Score(ply)
	}
	return s
}

// fromRoot undoes fromNode.
func (s Score) fromRoot(ply int) Score { return s.fromNode(-ply) }

// oneIf lets a condition take part in a formula.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
