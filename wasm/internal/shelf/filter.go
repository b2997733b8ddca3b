package shelf

import (
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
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
	words []string
	index *wording
}

func newSieve(f Filter, index *wording) *sieve {
	f.Player, f.Opening = strings.ToLower(strings.TrimSpace(f.Player)), strings.ToLower(strings.TrimSpace(f.Opening))
	f.From, f.To = strings.ReplaceAll(f.From, "-", "."), strings.ReplaceAll(f.To, "-", ".")
	return &sieve{f, strings.Fields(strings.ToLower(f.Search)), index}
}

func (s *sieve) passes(r *Row) bool {
	return (s.Standing == "" || s.Standing == r.Standing() || s.Standing == r.winner()) &&
		(s.Speed == "" || s.Speed == r.Speed()) &&
		(s.Variant == "" || s.Variant == r.Variant) &&
		s.withinDates(r.Date) &&
		(holds(r.White, s.Player) || holds(r.Black, s.Player)) &&
		(holds(r.Opening, s.Opening) || holds(r.ECO, s.Opening)) &&
		s.findsWords(r)
}

func holds(text, lowerCase string) bool {
	return lowerCase == "" || strings.Contains(strings.ToLower(text), lowerCase)
}

// withinDates takes a date such as "1972.??.??" for any day of that year.
func (s *sieve) withinDates(date string) bool {
	if s.From == "" && s.To == "" {
		return true
	}
	known := strings.TrimRight(date, "?.")
	return known != "" && known >= s.From[:min(len(s.From), len(known))] && (s.To == "" || known <= s.To)
}

func (s *sieve) findsWords(r *Row) bool {
	for _, word := range s.words {
		if r.words == "" {
			r.words = s.index.of(r)
		}
		if !strings.Contains(r.words, word) {
			return false
		}
	}
	return true
}

// A wording spells rows out as they are shown, so that a search finds what a
// person reads. It words each distinct part once: there are few, and it is slow.
type wording struct {
	word  func(msg.Message) string
	dates map[string]string
	kinds map[[5]string]string
}

func (w *wording) of(r *Row) string {
	date, found := w.dates[r.Date]
	if !found {
		date = strings.ToLower(r.Date + " " + strings.ReplaceAll(r.Date, ".", "-") + " " + w.word(session.Date(r.Date)))
		w.dates[r.Date] = date
	}
	// Without names, a title is the words that stand around them.
	nameless := *r
	nameless.White, nameless.Black, nameless.Event = placeholder(r.White), placeholder(r.Black), placeholder(r.Event)
	key := [...]string{r.Standing(), r.Reason, r.Variant, r.Played, nameless.White + "|" + nameless.Black + "|" + nameless.Event}
	kind, found := w.kinds[key]
	if !found {
		kind = strings.ToLower(w.word(msg.Join(nameless.Title(), StandingName(r.Standing()), r.Ending(), r.VariantName())))
		w.kinds[key] = kind
	}
	return strings.ToLower(r.White+" "+r.Black+" "+r.Event+" "+r.ECO+" "+r.Opening+" "+r.Clock+" "+r.Result+" "+r.LastMove) + " " + date + " " + kind
}

func placeholder(name string) string {
	if name == "" || name == session.Anonymous {
		return name
	}
	return "…"
}
