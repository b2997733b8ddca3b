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
	if ours, theirs := pos.ByColor(us), pos.ByColor(them); ours&pawns == 0 || theirs&pawns == 0 {
		return s.endingEval()
	}
	return s.networkEval()
}

func (s *Searcher) networkEval() Score {
	return min(max(Score(s.network.Evaluate(&s.pos)), -maxEval), maxEval)
}

// corrections learn how far the evaluation tends to be from the search's
// verdict in positions that share their pawns, or one side's pieces.
type corrections [2][3][1 << correctionBits]tally

const correctionBits = 13

func (c *corrections) tallies(pos *chess.Position) (pawns, white, black *tally) {
	const mix, remix, shift = 0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f, 64 - correctionBits
	t, p, w, b := &c[pos.Turn()&1], pos.ByRole(chess.Pawn), pos.ByColor(chess.White), pos.ByColor(chess.Black)
	return &t[0][(p&w*mix+p&b>>8*remix)>>shift], &t[1][w&^p*mix>>shift], &t[2][b&^p>>32*remix>>shift^b&^p*mix>>shift]
}

func (c *corrections) learn(pos *chess.Position, miss Score, depth int) {
	bonus := min(max(int(miss)*depth*4, -tallyLimit/4), tallyLimit/4)
	pawns, white, black := c.tallies(pos)
	pawns.add(bonus)
	white.add(bonus)
	black.add(bonus)
}

// assess sets the frame's evaluation, and returns the best guess at its score.
func (s *Searcher) assess(f *frame) Score {
	if f.rawEval == noScore {
		f.rawEval = s.rawEval()
	}
	f.eval = f.rawEval
	if f.eval != draw && f.eval >= -maxEval && f.eval <= maxEval {
		pawns, white, black := s.corrections.tallies(&s.pos)
		// An advantage fades as the fifty-move rule draws near.
		f.eval = f.eval*Score(256-min(s.pos.HalfMoves(), fiftyMoves))/256 + (Score(*pawns)+Score(*white)+Score(*black))/512
	}
	if k := &f.known; k.bound.settles(k.score, f.eval) && !k.score.IsMate() {
		return k.score
	}
	return f.eval
}
