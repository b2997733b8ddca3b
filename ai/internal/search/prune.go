package search

import "github.com/tabiya/tabiya/chess"

// pruneNode looks for a reason not to search the moves at f at all. Guess is
// the evaluation, improved by the table.
func (s *Searcher) pruneNode(f *frame, guess, beta Score, depth int) (Score, bool) {
	// Reverse futility: so far ahead that a few plies will not change it.
	// The margin grows with the score, as the evaluation's error does.
	margin := 70*(depth-oneIf(f.improving)) + 10 + abs(int(beta))*depth/8
	if depth <= 4 && guess-Score(margin) >= beta && guess < maxEval {
		return (guess + beta) / 2, true
	}

	// Null move: good enough even if the opponent moves twice.
	if depth >= 3 && guess >= beta && f.parent.move != chess.NullMove && hasPieces(&s.pos) && beta < maxEval {
		reduction := 4 + depth/4 + min(int(guess-beta)/200, 2)
		undo := s.pass(f)
		score := -s.search(f.child, -beta, -beta+1, depth-reduction, false)
		s.pos.Unmake(chess.NullMove, undo)
		if score >= beta || s.stopped {
			return min(score, maxEval), true // a mate that needs a pass is not proven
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
	futile := f.eval != noScore && reduced <= 6 && f.eval+Score(80+70*reduced) <= alpha
	if late || futile {
		s.keepOnlyChecks(f)
		return true
	}
	return depth <= 4 && history < -4000*depth || !WinsAtLeast(&s.pos, m, Score(-25*reduced*reduced))
}

// Reductions are worked out in fractions of a ply.
const (
	plyShift = 10
	onePly   = 1 << plyShift
)

// logs holds 20 times the natural logarithm, summed as a series of integers so
// that no platform's rounding can change the search.
var logs = func() (logs [256]uint8) {
	sum := 0
	for n := 2; n < len(logs); n++ {
		sum += 2 * 20 * onePly / (2*n - 1)
		logs[n] = uint8((sum + onePly) >> plyShift)
	}
	return logs
}()

// baseReduction is the reduction that a move earns by its place in the order alone.
func baseReduction(depth, count int) int {
	return 800 + int(logs[uint8(depth)])*int(logs[uint8(count)])
}

// reduction returns how many plies to take off the move just made at f.
func (s *Searcher) reduction(f *frame, depth, count, history int, isPV, expectCut bool) int {
	if depth < 3 || f.picker.stage <= goodCaptures || s.pos.InCheck() {
		return 0
	}
	plies := oneIf(!isPV) - oneIf(f.wasPV) + oneIf(expectCut) - oneIf(!f.quiet || f.move == f.killer)
	halves := oneIf(!f.improving) + oneIf(f.child.cutoffs > 2)
	reduction := (baseReduction(depth, count) + plies*onePly + halves*onePly/2 - history/6) >> plyShift

	// A small network is slow to see an attack, so the search must not hide one.
	most := 1
	if f.quiet {
		most += depth / 3
	}
	return min(reduction, most) - oneIf(f.move.To().Distance(s.pos.King(s.pos.Turn())) <= 2)
}

// maybeSingular reports whether the table makes a good enough case for its move
// to test whether it is the only one.
func (s *Searcher) maybeSingular(f *frame, depth int) bool {
	entry := &f.entry
	return depth >= 5 && entry.move != chess.NoMove && entry.depth >= depth-3 && entry.bound&lowerBound != 0 &&
		!entry.score.IsMate() && f.ply < 2*s.depth
}

// searchWithout asks, at half depth, whether any move but the table move reaches target.
func (s *Searcher) searchWithout(f *frame, target Score, depth int, expectCut bool) Score {
	f.excluded = f.entry.move
	score := s.searchMoves(f, target-1, target, (depth-1)/2, 0, expectCut)
	f.excluded, f.pv.length = chess.NoMove, 0
	return score
}

// singularExtension returns the plies to add to the table move, given how
// far the other moves fell short.
func singularExtension(f *frame, shortfall, beta Score, isPV bool) int {
	switch {
	case shortfall > 15 && !isPV && f.doubleExtensions < 5:
		return 2
	case shortfall > 0:
		return 1
	case f.entry.score >= beta:
		return -1
	}
	return 0
}
