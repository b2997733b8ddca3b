package shelf

import (
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/library"
)

// Variants are the values of a row's Variant.
var Variants = []string{"standard", "chess960", "position"}

// A Filter chooses rows. An empty field lets every row through.
type Filter struct {
	// Search holds words, each of which must be somewhere in the row.
	Search string
	// Player and Opening are part of a name, or of an opening's code.
	Player, Opening string
	// Standing, Speed and Variant are each one of their list.
	Standing, Speed, Variant string
	// From and To are dates such as "2026-12-25".
	From, To string
}

// Narrows reports whether any field but the search is set.
func (f Filter) Narrows() bool { return f != Filter{Search: f.Search} }

func (f *Filter) fields() [8]*string {
	return [...]*string{&f.Search, &f.Player, &f.Opening, &f.Standing, &f.Speed, &f.Variant, &f.From, &f.To}
}

// String is the filter on one line, for a snapshot.
func (f Filter) String() string {
	var values []string
	for _, field := range f.fields() {
		values = append(values, strings.ReplaceAll(*field, "\t", " "))
	}
	return strings.Join(values, "\t")
}

// ParseFilter is the inverse of String.
func ParseFilter(line string) (f Filter) {
	for _, field := range f.fields() {
		*field, line, _ = strings.Cut(line, "\t")
	}
	return f
}

// A sieve is a filter made ready for many rows.
type sieve struct {
	Filter
	terms []term
	// narrows is set if there is more to it than the search.
	narrows bool
}

func newSieve(f Filter, terms []term) *sieve {
	f.Player, f.Opening = strings.ToLower(strings.TrimSpace(f.Player)), strings.ToLower(strings.TrimSpace(f.Opening))
	f.From, f.To = dotted(f.From), dotted(f.To)
	return &sieve{f, terms, f.Narrows()}
}

// A candidate is an entry whose summary is read only if a test needs it.
type candidate struct {
	entry  *library.Entry
	parsed Row
	read   bool
}

func (c *candidate) row() *Row {
	if !c.read {
		c.parsed, c.read = newRow(c.entry), true
	}
	return &c.parsed
}

func (s *sieve) passes(c *candidate) bool {
	for i := range s.terms {
		if !s.terms[i].finds(c) {
			return false
		}
	}
	return !s.narrows || s.fits(c.row())
}

func (s *sieve) fits(r *Row) bool {
	return (s.Standing == "" || s.Standing == r.Standing() || s.Standing == r.winner()) &&
		(s.Speed == "" || s.Speed == r.Speed()) &&
		(s.Variant == "" || s.Variant == r.Variant) &&
		s.withinDates(r.Date) &&
		(holds(r.White, s.Player) || holds(r.Black, s.Player)) &&
		(holds(r.Opening, s.Opening) || holds(r.ECO, s.Opening))
}

// withinDates takes a date such as "1972.??.??" for any day of that year.
func (s *sieve) withinDates(date string) bool {
	if s.From == "" && s.To == "" {
		return true
	}
	known := strings.TrimRight(date, "?.")
	return known != "" && known >= s.From[:min(len(s.From), len(known))] && (s.To == "" || known <= s.To)
}
