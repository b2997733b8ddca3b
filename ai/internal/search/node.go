package search

import "github.com/tabiya/tabiya/chess"

// search returns the score of the position at f, looking depth plies ahead. A
// score outside the window is only a bound. With expectCut, the caller thinks
// that the score will reach beta.
func (s *Searcher) search(f *frame, alpha, beta Score, depth int, expectCut bool) Score {
	if depth <= 0 {
		return s.quiesce(f, alpha, beta)
	}
	if s.shouldStop() || f.ply >= MaxPly || s.isDraw(f) {
		return draw
	}
	isPV := beta-alpha > 1

	// No mate from here can beat one that is already known to be shorter.
	alpha, beta = max(alpha, matedAt(f.ply)), min(beta, matingAt(f.ply+1))
	if alpha >= beta {
		return alpha
	}

	s.table.probe(f)
	f.wasPV = f.wasPV || isPV
	// The table does not know how near the fifty-move rule was.
	entry := &f.entry
	if !isPV && entry.depth >= depth && entry.bound.settles(entry.score, beta) && s.pos.HalfMoves() < fiftyMoves-10 {
		return entry.score
	}

	f.child.killer, f.child.child.cutoffs = chess.NoMove, 0
	f.eval, f.improving = noScore, false
	if !s.pos.InCheck() {
		guess := s.staticEval(f)
		f.improving = f.eval > f.earlierEval()
		depth += s.hindsight(f, depth)
		if !isPV && !beta.IsMate() {
			if score, ok := s.pruneNode(f, guess, beta, depth, expectCut); ok {
				return score
			}
		}
		f.improving = f.improving || f.eval >= beta+20
	}

	extension := 0
	if s.maybeSingular(f, depth) {
		// If the other moves fall well short, the table move is singular.
		target := f.entry.score - Score(depth/2)
		others := s.searchWithout(f, target, depth, expectCut)
		if s.stopped {
			return draw
		}
		if others >= target && target >= beta {
			return target // at least two moves reach beta
		}
		extension = singularExtension(f, target-others, beta, isPV, expectCut)
	}
	return s.searchMoves(f, alpha, beta, depth, extension, expectCut)
}

// searchMoves tries the moves at f in turn. The table move is searched
// deeper by extension.
func (s *Searcher) searchMoves(f *frame, alpha, beta Score, depth, extension int, expectCut bool) Score {
	best, bestMove, count, failed := -infinity, chess.NoMove, 0, f.tried[:0]
	isPV := beta-alpha > 1
	// In the first few depths the history is too thin to prune the main line by.
	mayPrune := !isPV || s.depth > 7
	s.startMoves(f, false)
	for m := s.nextMove(f); m != chess.NoMove; m = s.nextMove(f) {
		if m == f.excluded {
			continue
		}
		count++
		history, quiet := 0, isQuiet(&s.pos, m)
		if quiet {
			history = s.history.quietScore(&s.pos, f, m)
		}
		if mayPrune && best > -mateBound && s.pruneMove(f, m, quiet, alpha, depth, count, history) {
			continue
		}

		undo := s.play(f, m)
		next := depth - 1
		f.child.doubleExtensions = f.doubleExtensions
		if m == f.entry.move && extension != 0 {
			next += extension
			f.child.doubleExtensions += oneIf(extension > 1)
		} else if s.pos.InCheck() && f.ply < 2*s.depth && (isPV || next == 0) {
			next++ // check extension
		}
		var score Score
		if count == 1 {
			score = -s.search(f.child, -beta, -alpha, next, !isPV && !expectCut)
		} else {
			// Principal variation search: first only ask whether the move beats alpha.
			score, next = s.scout(f, alpha, best, next, s.reduction(f, depth, count, history, isPV, expectCut), expectCut)
			if score > alpha && isPV {
				score = -s.search(f.child, -beta, -alpha, next, false)
			}
		}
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
				f.cutoffs++
				s.history.learn(&s.pos, f, m, failed, depth+oneIf(score > beta+50))
				break
			}
			// With a good move in hand, its rivals get a shorter look.
			depth -= oneIf(depth > 2 && depth < 12 && !score.IsMate())
		} else if len(failed) < cap(failed) {
			failed = failed[:len(failed)+1]
			failed[len(failed)-1] = m
		}
	}

	switch {
	case f.excluded != chess.NoMove:
		return max(best, matedAt(f.ply)) // not the position's true score, so not stored
	case count > 0:
		if bestMove == chess.NoMove && f.parent.quiet && (expectCut || isPV) {
			s.history.confirm(s.pos.Turn().Other(), f.parent, depth)
		}
		s.storeResult(f, bestMove, best, beta, depth)
		return best
	case s.pos.InCheck():
		return matedAt(f.ply)
	}
	return draw
}

// scout asks whether the move just made beats alpha. It looks less deep by
// reduction, and again only if the answer is yes: a ply deeper than in full if
// the move left the best so far well behind, and a ply less if it barely passed
// it. It also returns the depth that it settled on.
func (s *Searcher) scout(f *frame, alpha, best Score, depth, reduction int, expectCut bool) (Score, int) {
	reduced := max(depth-reduction, 1)
	if reduced < depth {
		f.reduction = depth - reduced
		score := -s.search(f.child, -alpha-1, -alpha, reduced, true)
		f.reduction = 0
		if score <= alpha {
			return score, depth
		}
		if f.ply > 0 {
			depth += oneIf(score > best+Score(35+2*depth)) - oneIf(score < best+6)
		}
		if depth == reduced {
			return score, depth
		}
	}
	return -s.search(f.child, -alpha-1, -alpha, depth, !expectCut), depth
}

// storeResult stores a node's result, and corrects the evaluation if the result
// proves it wrong.
func (s *Searcher) storeResult(f *frame, move chess.Move, score, beta Score, depth int) {
	b := exact
	if score >= beta {
		b = lowerBound
	} else if move == chess.NoMove {
		b = upperBound
	}
	s.table.store(f, move, score, depth, b)
	if f.eval != noScore && (move == chess.NoMove || isQuiet(&s.pos, move)) && b.settles(score, f.eval) {
		s.corrections.learn(&s.pos, f, score-f.eval, depth)
	}
}
