package search

import "github.com/tabiya/tabiya/chess"

// quiesce plays out captures, so that only settled positions are evaluated.
func (s *Searcher) quiesce(f *frame, alpha, beta Score) Score {
	if s.shouldStop() || f.ply >= MaxPly || s.isDraw(f) {
		return draw
	}
	isPV, inCheck := beta-alpha > 1, s.pos.InCheck()
	s.table.probe(f)
	entry := &f.entry
	if !isPV && entry.bound.settles(entry.score, beta) {
		return entry.score
	}

	// Out of check, the side to move may decline every capture.
	best := matedAt(f.ply)
	if !inCheck {
		best = s.staticEval(f)
		if best >= beta {
			if f.entry.bound == 0 {
				s.table.store(f, chess.NoMove, best, 0, lowerBound)
			}
			return best
		}
		alpha = max(alpha, best)
	}

	bestMove := chess.NoMove
	s.startMoves(f, !inCheck)
	for m := s.nextMove(f); m != chess.NoMove; m = s.nextMove(f) {
		if best > -mateBound {
			if f.picker.stage > goodCaptures {
				break
			}
			hope := f.eval + 100
			if !inCheck && hope <= alpha && !WinsAtLeast(&s.pos, m, 1) {
				best = max(best, hope)
				continue
			}
		}
		undo := s.play(f, m)
		score := -s.quiesce(f.child, -beta, -alpha)
		s.takeBack(m, undo)
		if s.stopped {
			return draw
		}
		best = max(best, score)
		if score > alpha {
			alpha, bestMove = score, m
			if isPV {
				f.pv.set(m, &f.child.pv)
			}
			if score >= beta {
				s.table.store(f, m, best, 0, lowerBound)
				return best
			}
		}
	}
	s.table.store(f, bestMove, best, 0, upperBound)
	return best
}
