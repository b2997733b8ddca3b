package search

import "github.com/tabiya/tabiya/chess"

const lightSquares chess.Bitboard = 0x55aa55aa55aa55aa

// endingEval judges a position in which a side has no pawns. The network knows
// who is winning there, but not how to finish, nor quite when it cannot be done.
func (s *Searcher) endingEval() Score {
	pos := &s.pos
	us, them := pos.Turn(), pos.Turn().Other()
	score := againstBareKing(pos, us)
	if score != noScore {
		return score
	}
	score = againstBareKing(pos, them)
	if score != noScore {
		return -score
	}
	eval, leader := s.networkEval(), us
	if eval < 0 {
		leader = them
	}
	if pos.Pieces(leader, chess.Pawn) == 0 && !canForceMate(pos, leader) {
		return draw
	}
	return eval
}

// againstBareKing returns a side's score if its opponent has only a king and
// the result is known, or else noScore.
func againstBareKing(pos *chess.Position, side chess.Color) Score {
	pawns := pos.Pieces(side, chess.Pawn)
	switch {
	case pos.ByColor(side.Other()).Count() > 1:
		return noScore
	case canForceMate(pos, side):
		return mopUp(pos, side)
	case pawns == 0 || cornerHolds(pos, side):
		return draw
	}
	best := noScore
	if pos.Occupied().Count() == 3 {
		best = draw
	}
	for ; pawns != 0; pawns &= pawns - 1 {
		pawn := pawns.First()
		if promotes(pos, side, pawn) {
			goal := queeningSquare(side, pawn)
			best = max(best, maxEval+Score(20*(7-pawn.Distance(goal))-pos.King(side).Distance(goal)))
		}
	}
	return best
}

func queeningSquare(side chess.Color, pawn chess.Square) chess.Square {
	return pawn&7 + 56*chess.Square(side.Other())
}

// cornerHolds reports a bare king that has reached the corner in front of rook's
// pawns, where nothing can drive it out.
func cornerHolds(pos *chess.Position, side chess.Color) bool {
	pawns := pos.ByRole(chess.Pawn)
	corner, helpers := queeningSquare(side, pawns.First()), pos.ByRole(chess.Bishop)&lightSquares
	if !corner.IsLight() {
		helpers ^= pos.ByRole(chess.Bishop)
	}
	return (pawns&^fileA == 0 || pawns&^fileH == 0) && helpers|pos.ByRole(chess.Knight) == 0 &&
		pos.King(side.Other()).Distance(corner) <= 1
}

// canForceMate reports whether a side's pieces are enough against a bare king.
func canForceMate(pos *chess.Position, side chess.Color) bool {
	bishops, knights := pos.Pieces(side, chess.Bishop), pos.Pieces(side, chess.Knight)
	return pos.Pieces(side, chess.Queen)|pos.Pieces(side, chess.Rook) != 0 ||
		bishops&lightSquares != 0 && bishops&^lightSquares != 0 ||
		bishops != 0 && knights != 0 || knights.Count() > 2
}

// mopUp scores a won ending against a bare king: drive it to the edge, and
// bring the other king up.
func mopUp(pos *chess.Position, winner chess.Color) Score {
	score := maxEval + 100
	for role := chess.Pawn; role < chess.King; role++ {
		score += worth[role] * Score(pos.Pieces(winner, role).Count())
	}
	hunter, prey := pos.King(winner), pos.King(winner.Other())
	file, rank := int(prey.File()), int(prey.Rank())
	score += Score(10 * (14 - abs(file-int(hunter.File())) - abs(rank-int(hunter.Rank()))))

	bishops := pos.ByRole(chess.Bishop)
	if pos.Occupied().Count() != 4 || bishops.Count() != 1 || pos.ByRole(chess.Knight) == 0 {
		return score + Score(10*(abs(2*file-7)+abs(2*rank-7)))
	}
	// Bishop and knight can mate only in a corner of the bishop's colour.
	if bishops&lightSquares != 0 {
		file = 7 - file
	}
	return score + Score(40*abs(7-file-rank))
}

func abs(x int) int { return max(x, -x) }
