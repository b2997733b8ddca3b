package msg

import (
	"testing"
	"time"
)

func TestPatterns(t *testing.T) {
	catalog := &Catalog{patterns: map[string]string{}, locale: PlainEnglish{}}
	catalog.Read(`
# A comment = not a message
sentence = {clause}.
plain = It''s #1, and White's.
any = <{it}>
number = {it, number}
count = {n, plural, =0 {no games} one {# game} other {# games}}
nested = {side, select, \
    white {White has {n, plural, one {a pawn} other {# pawns}}} \
    other {Black}}
`)
	for want, m := range map[string]Message{
		"":                      {},
		"It's #1, and White's.": New("plain"),
		"<{it} # ''>":           New("any", "it", "{it} # ''"),
		"<1200>":                New("any", "it", 1200),
		"<true>":                New("any", "it", true),
		"<May>":                 New("any", "it", time.May),
		"<a, b and c>":          New("any", "it", List{Text("a"), Text("b"), Text("c")}),
		"<a, b>":                New("any", "it", Series{Text("a"), Text("b")}),
		"<2002-09>":             New("any", "it", Date{Year: 2002, Month: 9}),
		"-0.05":                 New("number", "it", Decimal{-5, 2}),
		"30":                    New("number", "it", 30),
		"no games":              New("count", "n", 0),
		"1 game":                New("count", "n", 1),
		"White has 2 pawns":     New("nested", "side", "white", "n", 2),
		"Black":                 New("nested", "side", "black"),
		"Échec. No games.":      Join(Sentence(Text("échec")), Text(""), Sentence(New("count", "n", 0))),
		Missing + "# A comment": New("# A comment"),
		"<" + Missing + "it>":   New("any"),
		Missing + "n":           New("count", "n", "two"),
	} {
		if got := catalog.Word(m); got != want {
			t.Errorf("%v is %q, want %q", m, got, want)
		}
	}
}
