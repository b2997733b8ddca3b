package search

import "github.com/tabiya/tabiya/chess"

// maxEval keeps the network's opinion below that of an ending known to be won.
const maxEval Score = 2500

// Evaluate returns the worth of a position at a glance, with no search.
func (s *Searcher) Evaluate(pos *chess.Position) Score {
	s.pos = *pos
	s.network.Reset()
	return s.rawEval()
}

// rawEval depends on the pieces and the turn alone, so the table can keep it.
func (s *Searcher) rawEval() Score {
	pos := &s.pos
	us, them := pos.Turn(), pos.Turn().Other()
	pawns := pos.ByRole(chess.Pawn)
	ours, theirs := pos.ByColor(us), pos.ByColor(them)
	if ours&pawns == 0 || theirs&pawns == 0 {
		return s.endingEval()
	}
	return s.networkEval()
}

func (s *Searcher) networkEval() Score {
	return min(max(Score(s.network.Evaluate(&s.pos)), -maxEval), maxEval)
}

// staticEval sets the frame's evaluation, and returns the best guess at its score.
func (s *Searcher) staticEval(f *frame) Score {
	if f.rawEval == noScore {
		f.rawEval = s.rawEval()
	}
	f.eval = f.rawEval
	if f.eval != draw && f.eval >= -maxEval && f.eval <= maxEval {
		// An advantage fades as the fifty-move rule draws near.
		f.eval = f.eval*Score(256-min(s.pos.HalfMoves(), fiftyMoves))/256 + s.corrections.amount(&s.pos, f)
	}
	entry := &f.entry
	if entry.bound.settles(entry.score, f.eval) && !entry.score.IsMate() {
		return entry.score
	}
	return f.eval
}
