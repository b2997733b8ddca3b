package search

import (
	"math/rand/v2"
	"slices"

	"github.com/tabiya/tabiya/chess"
)

// A rootMove is a candidate for the answer.
type rootMove struct {
	move  chess.Move
	score Score // exact for the leaders; noScore if never searched as one
	nodes int64
	pv    *variation
}

// listRoots lists the moves to choose from, likeliest first.
func (s *Searcher) listRoots(f *frame) {
	s.roots = s.roots[:0]
	s.table.probe(f)
	s.startMoves(f, false)
	for m := s.nextMove(f); m != chess.NoMove; m = s.nextMove(f) {
		if len(s.task.Moves) == 0 || slices.Contains(s.task.Moves, m) {
			pv := &s.variations[len(s.roots)]
			pv.moves[0], pv.length = m, 1
			s.roots = append(s.roots, rootMove{move: m, score: noScore, pv: pv})
		}
	}
	if s.task.Seed == 0 {
		return
	}
	// Among equal moves the first searched wins, so the order decides.
	var random rand.PCG
	random.Seed(s.task.Seed, f.hash)
	for i := range s.roots {
		j := random.Uint64() % uint64(i+1)
		s.roots[i], s.roots[j] = s.roots[j], s.roots[i]
	}
}

// searchRoot searches every root move to the current depth. The leaders, as
// many as the task wants lines, get exact scores and are kept in order at the
// front. Any other move only has to be shown no better than the last of them.
func (s *Searcher) searchRoot(f *frame) {
	lines := s.task.Lines
	for i := range s.roots {
		r, nodes := &s.roots[i], s.nodes
		floor := -infinity
		undo := s.play(f, r.move)
		if i >= lines {
			floor = s.roots[lines-1].score
		}
		score, leads := s.searchRootMove(f, r, i, floor)
		s.takeBack(r.move, undo)
		r.nodes += s.nodes - nodes
		if leads {
			r.score = score
			s.promote(i)
			if i >= lines-1 {
				s.publish()
			}
		}
		if s.stopped {
			return
		}
	}
}

// searchRootMove reports whether the move just made beats floor, and if so by
// what score.
func (s *Searcher) searchRootMove(f *frame, r *rootMove, index int, floor Score) (Score, bool) {
	depth, guess := s.depth-1+oneIf(s.pos.InCheck()), r.score
	if floor > -infinity {
		reduction := 0
		if f.quiet && s.depth >= 3 && !s.pos.InCheck() {
			reduction = min(baseReduction(s.depth, index+2-s.task.Lines)>>plyShift-1, 1)
		}
		guess = floor
		score, _ := s.scout(f, floor, floor, depth, reduction, false)
		if score <= floor || s.stopped {
			return 0, false
		}
	}

	// Aspiration: a narrow window round the guess, widened until the score fits.
	margin := Score(10 + abs(int(guess))/32)
	if s.depth < 4 {
		margin = 2 * infinity
	}
	alpha, beta := max(guess-margin, floor), min(guess+margin, infinity)
	for {
		f.child.pv.length = 0
		score := -s.search(f.child, -beta, -alpha, depth, false)
		margin *= 2
		switch {
		case s.stopped || score <= floor:
			return 0, false
		case score <= alpha:
			alpha = max(score-margin, floor)
		case score >= beta:
			beta = min(score+margin, infinity)
			// The move is known to be good, and how good is not worth the full depth.
			depth -= oneIf(depth > max(s.depth-4, 4) && abs(int(score)) < 1000)
		default:
			r.pv.set(r.move, &f.child.pv)
			return score, true
		}
	}
}

// promote moves a root move up to its place among the leaders.
func (s *Searcher) promote(i int) {
	for ; i > 0 && (i >= s.task.Lines || s.roots[i].score > s.roots[i-1].score); i-- {
		s.roots[i], s.roots[i-1] = s.roots[i-1], s.roots[i]
	}
}

// publish copies the leaders to the result, where an unfinished depth cannot
// leave them half updated.
func (s *Searcher) publish() {
	s.result.Depth, s.result.Lines = s.depth, s.result.Lines[:0]
	for i, r := range s.roots[:s.task.Lines] {
		moves := s.published[i].moves[:r.pv.length]
		copy(moves, r.pv.moves[:])
		s.result.Lines = append(s.result.Lines, Line{r.score, moves})
	}
}
