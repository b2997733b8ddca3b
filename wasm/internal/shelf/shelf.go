// Package shelf is the list on the My games page: its rows, which of them a
// filter lets through, and which are selected.
package shelf

import (
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// A Shelf is empty until it is filled. It may hold tens of thousands of
// entries, so it makes a row of one only when that is asked for.
type Shelf struct {
	entries []library.Entry
	// shown holds the indexes of those that pass the filter.
	shown    []int
	studies  int
	filter   Filter
	selected map[library.Key]bool
	word     func(msg.Message) string
	phrases  []phrase // nil until the first search
}

// New returns a shelf whose search finds the words that word gives.
func New(word func(msg.Message) string) *Shelf { return &Shelf{word: word} }

// Fill replaces the rows, and keeps the filter and what it can of the selection.
func (s *Shelf) Fill(games, studies []library.Entry) {
	s.entries, s.studies = library.InOrderOfPlay(append(slices.Clip(games), studies...)), len(studies)
	s.SetFilter(s.filter)
}

// Total counts the rows, shown or not.
func (s *Shelf) Total() int { return len(s.entries) }

// Studies counts those of them that are studies.
func (s *Shelf) Studies() int { return s.studies }

// Shown counts the rows that pass the filter.
func (s *Shelf) Shown() int { return len(s.shown) }

// Row is one of those, from 0 for the newest.
func (s *Shelf) Row(index int) *Row { return new(newRow(&s.entries[s.shown[index]])) }

// Filter is the one in force.
func (s *Shelf) Filter() Filter { return s.filter }

// SetFilter also deselects the rows that it hides, so that nothing is deleted unseen.
func (s *Shelf) SetFilter(filter Filter) {
	if filter.Search != "" && s.phrases == nil {
		s.phrases = phrasesIn(s.word)
	}
	before, sieve, c := s.selected, newSieve(filter, parseSearch(filter.Search, s.phrases)), &candidate{}
	s.filter, s.shown, s.selected = filter, make([]int, 0, len(s.entries)), map[library.Key]bool{}
	for i := range s.entries {
		c.entry, c.read = &s.entries[i], false
		if !sieve.passes(c) {
			continue
		}
		s.shown = append(s.shown, i)
		if len(before) > 0 && before[c.entry.Key] {
			s.selected[c.entry.Key] = true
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
	} else if slices.ContainsFunc(s.shown, func(i int) bool { return s.entries[i].Key == key }) {
		s.selected[key] = true
	}
}

// ToggleAll selects every row that passes the filter, or none if all are selected.
func (s *Shelf) ToggleAll() {
	if len(s.selected) == len(s.shown) {
		s.Deselect()
		return
	}
	for _, i := range s.shown {
		s.selected[s.entries[i].Key] = true
	}
}

// Deselect selects none.
func (s *Shelf) Deselect() { clear(s.selected) }

// Chosen lists the selected rows or, if there are none, all that are shown.
func (s *Shelf) Chosen() []library.Key {
	var keys []library.Key
	for _, i := range s.shown {
		key := s.entries[i].Key
		if len(s.selected) == 0 || s.selected[key] {
			keys = append(keys, key)
		}
	}
	return keys
}
