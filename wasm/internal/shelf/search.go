package shelf

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
)

// A term is one word of a search. It is looked for in a summary as that is
// stored, which is quick, and in the few phrases that rows are shown with.
type term struct {
	// text is in lower case, and empty for a day of the month.
	text string
	// fits has a test for each phrase that holds the word.
	fits []func(*Row) bool
}

// A phrase is words that some rows show, and that no summary spells out.
type phrase struct {
	text  string
	fits  func(*Row) bool
	month bool
}

func phrasesIn(word func(msg.Message) string) (phrases []phrase) {
	add := func(m msg.Message, fits func(*Row) bool) {
		phrases = append(phrases, phrase{text: strings.ToLower(word(m)), fits: fits})
	}
	for _, standing := range Standings {
		add(StandingName(standing), func(r *Row) bool { return r.Standing() == standing })
	}
	for reason := chess.Checkmate; reason < chess.Recorded; reason++ {
		like := Row{Summary: library.Summary{Reason: reason.String()}}
		add(like.Ending(), func(r *Row) bool { return r.Reason == like.Reason })
	}
	for _, variant := range Variants {
		like := Row{Summary: library.Summary{Variant: variant}}
		add(like.VariantName(), func(r *Row) bool { return r.Variant == variant })
	}
	for _, like := range []Row{
		{Unreadable: true}, {},
		{Summary: library.Summary{White: session.Anonymous, Black: session.Anonymous}},
		{Summary: library.Summary{Black: "…", Played: "white"}},
		{Summary: library.Summary{White: "…", Played: "black"}},
	} {
		title := like.Title()
		add(title, func(r *Row) bool { return r.Title().ID == title.ID && (like.Played == "" || r.Played == like.Played) })
	}
	for month := 1; month <= 12; month++ {
		digits := "." + twoDigits(month) + "."
		add(session.Date("1111"+digits+"11"), func(r *Row) bool { return strings.HasPrefix(r.Date[min(len("1111"), len(r.Date)):], digits) })
		last := &phrases[len(phrases)-1]
		last.text, last.month = strings.ReplaceAll(last.text, "1", ""), true
	}
	return phrases
}

func twoDigits(n int) string { return strconv.Itoa(100 + n)[1:] }

// parseSearch takes a small number beside a month's name for the day, so that a
// date is found as it is shown.
func parseSearch(search string, phrases []phrase) (terms []term) {
	hasMonth := false
	for word := range strings.FieldsSeq(strings.ToLower(search)) {
		t := term{text: dotted(strings.TrimRight(word, ","))}
		for _, p := range phrases {
			if strings.Contains(p.text, t.text) && numberIn(t.text) == 0 {
				t.fits, hasMonth = append(t.fits, p.fits), hasMonth || p.month && len(t.text) >= len("may")
			}
		}
		terms = append(terms, t)
	}
	for i, t := range terms {
		if day := numberIn(t.text); hasMonth && 1 <= day && day <= 31 {
			ending := "." + twoDigits(day)
			terms[i] = term{fits: []func(*Row) bool{func(r *Row) bool { return strings.HasSuffix(r.Date, ending) }}}
		}
	}
	return terms
}

func numberIn(word string) int {
	n, _ := strconv.Atoi(word)
	return n
}

// dotted spells a date such as "2026-12-25" as PGN does.
func dotted(word string) string {
	if year, _, _ := strings.Cut(word, "-"); len(year) == len("2026") && numberIn(year) > 0 {
		return strings.ReplaceAll(word, "-", ".")
	}
	return word
}

func (t *term) finds(c *candidate) bool {
	return t.text != "" && holds(library.Searchable(c.entry.Summary), t.text) ||
		len(t.fits) > 0 && slices.ContainsFunc(t.fits, func(fits func(*Row) bool) bool { return fits(c.row()) })
}

// holds is strings.Contains in either case. It runs for every row at every key,
// so for a word in ASCII it makes no copy and no call.
func holds(text, lowerCase string) bool {
	for i := range len(lowerCase) {
		if lowerCase[i] >= utf8.RuneSelf {
			return strings.Contains(strings.ToLower(text), lowerCase)
		}
	}
starts:
	for start := range len(text) - len(lowerCase) + 1 {
		for i := range len(lowerCase) {
			c := text[start+i]
			if c-'A' <= 'Z'-'A' {
				c += 'a' - 'A'
			}
			if c != lowerCase[i] {
				continue starts
			}
		}
		return true
	}
	return false
}
