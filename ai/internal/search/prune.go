package search

import "github.com/tabiya/tabiya/chess"

// pruneNode looks for a reason not to search the moves at f at all. Guess is
// the evaluation, improved by the table.
func (s *Searcher) pruneNode(f *frame, guess, beta Score, depth int, expectCut bool) (Score, bool) {
	// Reverse futility: so far ahead that a few plies will not change it.
	// The margin grows with the score, as the evaluation's error does.
	margin := 45*(depth-oneIf(f.improving)) + 10 + abs(int(beta))*depth/8
	if depth <= 9 && guess-Score(margin) >= beta && guess < maxEval {
		return (guess + beta) / 2, true
	}

	// Null move: good enough even if the opponent moves twice.
	if depth >= 3 && guess >= beta && f.parent.move != chess.NullMove && hasPieces(&s.pos) && beta < maxEval {
		reduction := 4 + depth/3 + min(int(guess-beta)/90, 3)
		undo := s.pass(f)
		score := -s.search(f.child, -beta, -beta+1, depth-reduction, false)
		s.pos.Unmake(chess.NullMove, undo)
		if score >= beta || s.stopped {
			return min(score, maxEval), true // a mate that needs a pass is not proven
		}
	}
	if depth >= 5 && abs(int(beta)) < 1000 {
		return s.probCut(f, beta, depth, expectCut)
	}
	return 0, false
}

// probCut looks for a capture that beats beta by a margin in a much shallower
// search, and so would very likely beat it in the full one.
func (s *Searcher) probCut(f *frame, beta Score, depth int, expectCut bool) (Score, bool) {
	margin := Score(110 - 25*oneIf(f.improving))
	target := beta + margin
	if f.entry.bound != 0 && f.entry.score < target {
		return 0, false
	}
	s.startMoves(f, true)
	for m := s.nextMove(f); m != chess.NoMove && f.picker.stage <= goodCaptures; m = s.nextMove(f) {
		if !WinsAtLeast(&s.pos, m, target-f.eval) {
			continue
		}
		undo := s.play(f, m)
		score := -s.quiesce(f.child, -target, -target+1)
		if score >= target {
			score = -s.search(f.child, -target, -target+1, depth-4, !expectCut)
		}
		s.takeBack(m, undo)
		if s.stopped {
			return draw, true
		}
		if score >= target {
			s.table.store(f, m, score, depth-3, lowerBound)
			if score < maxEval {
				score -= margin
			}
			return score, true
		}
	}
	return 0, false
}

// hasPieces reports whether the side to move has more than king and pawns,
// and so is unlikely to be in zugzwang.
func hasPieces(pos *chess.Position) bool {
	return pos.ByColor(pos.Turn())&^pos.ByRole(chess.Pawn)&^pos.ByRole(chess.King) != 0
}

// pruneMove reports whether the count'th move at f is too unlikely to search.
func (s *Searcher) pruneMove(f *frame, m chess.Move, quiet bool, alpha Score, depth, count, history int) bool {
	if depth > 10 || !hasPieces(&s.pos) {
		return false
	}
	switch {
	case !quiet && f.picker.stage != badCaptures:
		return false
	case f.threats.checksDirectly(&s.pos, m) || m.To().Distance(s.pos.King(s.pos.Turn().Other())) <= 1:
		// It may be a sacrifice, so it is given more rope.
		return !WinsAtLeast(&s.pos, m, Score(-240*depth))
	case !quiet:
		return !WinsAtLeast(&s.pos, m, Score(-90*depth))
	}
	reduced := max(depth-baseReduction(depth, count)>>plyShift+history>>13, 0)
	late := count >= (3+depth*depth)<<oneIf(f.improving)
	futile := f.eval != noScore && reduced <= 6 && f.eval+Score(45+50*reduced) <= alpha
	if late || futile {
		s.keepOnlyChecks(f)
		return true
	}
	return depth <= 4 && history < -4000*depth || !WinsAtLeast(&s.pos, m, Score(-25*reduced*reduced))
}
