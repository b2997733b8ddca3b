// Package shelf is the list on the My games page: its rows, which of them a
// filter lets through, and which are selected.
package shelf

import (
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// A Shelf is empty until it is filled.
type Shelf struct {
	rows     []Row
	shown    []*Row
	filter   Filter
	selected map[library.Key]bool
	wording  wording
}

// New returns a shelf whose search finds the words that word gives.
func New(word func(msg.Message) string) *Shelf {
	return &Shelf{selected: map[library.Key]bool{}, wording: wording{word, map[string]string{}, map[[5]string]string{}}}
}

// Fill replaces the rows, and keeps the filter and what it can of the selection.
// Each list is newest first.
func (s *Shelf) Fill(games, studies []library.Entry) {
	s.rows = make([]Row, 0, len(games)+len(studies))
	for len(games)+len(studies) > 0 {
		next := &games
		if len(games) == 0 || len(studies) > 0 && studies[0].Saved > games[0].Saved {
			next = &studies
		}
		s.rows, *next = append(s.rows, newRow((*next)[0])), (*next)[1:]
	}
	s.SetFilter(s.filter)
}

// Total counts the rows, shown or not.
func (s *Shelf) Total() int { return len(s.rows) }

// Shown lists the rows that pass the filter, newest first.
func (s *Shelf) Shown() []*Row { return s.shown }

// Filter is the one in force.
func (s *Shelf) Filter() Filter { return s.filter }

// SetFilter also deselects the rows that it hides, so that nothing is deleted unseen.
func (s *Shelf) SetFilter(filter Filter) {
	before, sieve := s.selected, newSieve(filter, &s.wording)
	s.filter, s.shown, s.selected = filter, make([]*Row, 0, len(s.rows)), map[library.Key]bool{}
	for i := range s.rows {
		if row := &s.rows[i]; sieve.passes(row) {
			s.shown = append(s.shown, row)
			if before[row.Key] {
				s.selected[row.Key] = true
			}
		}
	}
}

// Selected reports whether a row is.
func (s *Shelf) Selected(key library.Key) bool { return s.selected[key] }

// Count counts the selected rows.
func (s *Shelf) Count() int { return len(s.selected) }

// Toggle selects a row that is shown, or deselects it.
func (s *Shelf) Toggle(key library.Key) {
	if s.selected[key] {
		delete(s.selected, key)
	} else if slices.ContainsFunc(s.shown, func(row *Row) bool { return row.Key == key }) {
		s.selected[key] = true
	}
}

// ToggleAll selects every row that passes the filter, or none if all are selected.
func (s *Shelf) ToggleAll() {
	if len(s.selected) == len(s.shown) {
		s.Deselect()
		return
	}
	for _, row := range s.shown {
		s.selected[row.Key] = true
	}
}

// Deselect selects none.
func (s *Shelf) Deselect() { clear(s.selected) }

// Chosen lists the selected rows or, if there are none, all that are shown.
func (s *Shelf) Chosen() []library.Key {
	var keys []library.Key
	for _, row := range s.shown {
		if len(s.selected) == 0 || s.selected[row.Key] {
			keys = append(keys, row.Key)
		}
	}
	return keys
}
