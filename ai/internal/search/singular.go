package search

import "github.com/tabiya/tabiya/chess"

// maybeSingular reports whether the table makes a good enough case for its move
// to test whether it is the only one.
func (s *Searcher) maybeSingular(f *frame, depth int) bool {
	entry := &f.entry
	return depth >= 4 && entry.move != chess.NoMove && entry.depth >= depth-3 && entry.bound&lowerBound != 0 &&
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
func singularExtension(f *frame, shortfall, beta Score, isPV, expectCut bool) int {
	switch {
	case shortfall > 15 && !isPV && f.doubleExtensions < 5:
		return 2
	case shortfall > 0:
		return 1
	case f.entry.score >= beta || expectCut:
		return -2
	}
	return 0
}
