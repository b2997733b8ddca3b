package search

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
	reduction := (baseReduction(depth, count) + plies*onePly + halves*onePly/2 - history/10) >> plyShift
	if !f.quiet {
		reduction = min(reduction, 1)
	}
	// A small network is slow to see an attack, so the search must not hide one.
	return reduction - oneIf(f.move.To().Distance(s.pos.King(s.pos.Turn())) <= 2)
}

// hindsight judges the move that led to f by what it did to the evaluation, which
// was not known when the move was ranked and reduced. It tells the history, and
// returns the plies to add to the search at f.
func (s *Searcher) hindsight(f *frame, depth int) int {
	before := f.parent
	if before.eval == noScore {
		return 0
	}
	loss := f.eval + before.eval
	if before.quiet {
		s.history.quiet(s.pos.Turn().Other(), before, before.move).add(600 - 20*min(max(int(loss), -100), 100))
	}
	switch {
	case before.reduction >= 3 && loss <= 0:
		return 1
	case before.reduction >= 1 && loss > 80 && depth >= 2:
		return -1
	}
	return 0
}
