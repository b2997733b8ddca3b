package sight

import "github.com/tabiya/tabiya/chess"

// A trait is the answer to one question: one of a fixed number of kinds. A network
// holds a row of weights for each kind of each trait.
type trait struct{ kind, kinds int }

const unanswered = -1

// by crosses two traits, so that every pair of answers has its own weights.
func (t trait) by(u trait) trait { return trait{t.kind*u.kinds + u.kind, t.kinds * u.kinds} }

// when leaves the trait unanswered where the question does not arise. It must come last.
func (t trait) when(applies bool) trait {
	if !applies {
		t.kind = unanswered
	}
	return t
}

func whether(b bool) trait {
	if b {
		return trait{1, 2}
	}
	return trait{0, 2}
}

// flag has one row, which it picks if b is true.
func flag(b bool) trait { return trait{0, 1}.when(b) }

// within holds n to the range from low to high.
func within[N ~int | ~uint8](n, low, high N) trait {
	return trait{int(min(max(n, low), high) - low), int(high-low) + 1}
}

// band counts how many of the rising thresholds n reaches.
func band(n int, thresholds ...int) trait {
	kind := 0
	for kind < len(thresholds) && n >= thresholds[kind] {
		kind++
	}
	return trait{kind, len(thresholds) + 1}
}

// signed is band for a number of either sign.
func signed(n int, thresholds ...int) trait {
	size := band(abs(n), thresholds...).kind
	if n < 0 {
		size = -size
	}
	return trait{len(thresholds) + size, 2*len(thresholds) + 1}
}

func role(r chess.Role) trait       { return within(r, chess.Pawn, chess.King) }
func roleOrNone(r chess.Role) trait { return within(r, chess.NoRole, chess.King) }

// stake sorts an amount of material into nothing, a pawn, a little more, a piece, a rook or a queen.
func stake(pawns int) trait { return band(pawns, 1, 2, 3, 4, 6) }

// A sheet turns traits into rows. Whoever fills one in must ask the same questions in
// the same order every time, since each question's rows follow the last one's.
type sheet struct {
	rows []uint16
	size int // how many rows the questions so far can choose from
}

func (s *sheet) note(traits ...trait) {
	for _, t := range traits {
		if t.kind != unanswered {
			s.rows = append(s.rows, uint16(s.size+t.kind))
		}
		s.size += t.kinds
	}
}

// A list is a question with any number of answers, such as one for each piece attacked.
type list struct{ first, kinds int }

func (s *sheet) list(kinds int) list {
	s.size += kinds
	return list{s.size - kinds, kinds}
}

func (s *sheet) add(l list, t trait) {
	if t.kinds != l.kinds {
		panic("sight: a trait does not fit its list")
	}
	s.rows = append(s.rows, uint16(l.first+t.kind))
}

// since returns the rows noted since there were so many.
func (s *sheet) since(start int) []uint16 { return s.rows[start:len(s.rows):len(s.rows)] }
