package cards

import "github.com/tabiya/tabiya/wasm/internal/fsrs"

// A State is what a card's events add up to. The zero value is a new card's.
type State struct {
	// First and Last are the days of its first and last answers.
	First, Last, Due Day
	// Forgotten is set from when it was forgotten in a game until its next answer.
	Forgotten bool
	Dropped   bool

	memory fsrs.Memory
}

// Seen reports whether it has ever been answered.
func (s State) Seen() bool { return s.memory != fsrs.Memory{} }

// takes reports whether an answer would count. A second on one day shows nothing new.
func (s State) takes(today Day) bool { return !s.Seen() || today > s.Last || s.Forgotten }

// after ignores an act that it does not know, which a later release may have written.
func (s State) after(e event) State {
	switch grade := e.act.grade(); {
	case e.act == dropped, e.act == restored:
		s.Dropped = e.act == dropped
	case e.act == forgot:
		s.Forgotten = true
	case grade != 0 && s.takes(e.day):
		if s.Forgotten {
			grade = fsrs.Again // the game was the real test, and the review has just shown the move
		}
		if !s.Seen() {
			s.First = e.day
		}
		var interval int
		s.memory, interval = s.memory.Review(max(int(e.day-s.Last), 0), grade)
		s.Last, s.Due, s.Forgotten = e.day, e.day+Day(interval), false
	}
	return s
}
