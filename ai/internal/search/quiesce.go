package search

import "github.com/tabiya/tabiya/chess"

// quiesce plays out captures, so that only settled positions are evaluated.
func (s *Searcher) quiesce(f *frame, alpha, beta Score) Score {
	if s.shouldStop() || f.ply >= MaxPly || s.isDraw(f) {
		return draw
	}
	isPV, inCheck := beta-alpha > 1, s.pos.InCheck()
	s.table.recall(f)
	if k := &f.known; !isPV && k.bound.settles(k.score, beta) {
		return k.score
	}

	// Out of check, the side to move may decline every capture.
	best := matedAt(f.ply)
	if !inCheck {
		if best = s.assess(f); best >= beta {
			if f.known.bound == 0 {
				s.table.store(f, chess.NoMove, best, 0, atLeast)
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
			if hope := f.eval + 100; !inCheck && hope <= alpha && !WinsAtLeast(&s.pos, m, 1) {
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
		if best = max(best, score); score > alpha {
			if alpha, bestMove = score, m; isPV {
				f.pv.set(m, &f.child.pv)
			}
			if score >= beta {
				s.table.store(f, m, best, 0, atLeast)
				return best
			}
		}
	}
	s.table.store(f, bestMove, best, 0, atMost)
	return best
}
