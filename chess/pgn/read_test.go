package pgn_test

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
)

func TestMovetext(t *testing.T) {
	for text, want := range map[string]string{
		"e4 e5 Nf3":                        "1. e4 e5 2. Nf3 *",
		"e4":                               "1. e4 *",
		"1.e4,e5;2.d4\n2 Nf3 2...Nc6 3Bb5": "1. e4 e5 {2.d4} 2. Nf3 Nc6 3. Bb5 *",
		"1. e4 1. ... e5\u00a02.\u00a0Nf3 2…Nc6":   "1. e4 e5 2. Nf3 Nc6 *",
		"1. e4\n1... e5\n2.\nd4":                   "1. e4 e5 2. d4 *",
		"1. e2e4 e7-e5 2. ♘f3 ♞c6 3. bb5":          "1. e4 e5 2. Nf3 Nc6 3. Bb5 *",
		"1. e4! e5?! 2. Qh5+!! Nc6 ?? 3. d3$7$200": "1. e4 $1 e5 $6 2. Qh5 $3 Nc6 $4 3. d3 $7 $200 *",
		"1. e4± e5 +/- 2. d4+- d5 = 3. c4!?∞ N":    "1. e4 $16 e5 $16 2. d4 $18 d5 $10 3. c4 $5 $13 $146 *",
		"1. e4 a6 2. e5 d5 3. exd6 e.p. +":         "1. e4 a6 2. e5 d5 3. exd6 *",
		"1. e4 a6 2. e5 d5 3. exd6e.p.!":           "1. e4 a6 2. e5 d5 3. exd6 $1 *",
		"1. f3 e5 2. g4 Qh4 mate":                  "1. f3 e5 2. g4 Qh4# 0-1",
		"1. e4 -- 2. d4 Z0 3. --! e5":              "1. e4 -- 2. d4 -- 3. -- $1 e5 *",
		"1. e4 ½-½":                                "1. e4 1/2-1/2",
		"1. e4 1/2":                                "1. e4 1/2-1/2",
		"1. e4 0–1 {resigns}":                      "1. e4 {resigns} 0-1",
		"1. e4*":                                   "1. e4 *",
		"%d4\n1. e4\n% e6\ne5 }":                   "1. e4 e5 *",
		"{a} {b} 1. e4 {c { d} {e}":                "{a b} 1. e4 {c { d e} *",
		"1. e4 {a\n[Event \"quoted\"]\nb} e5":      `1. e4 {a [Event "quoted"] b} 1... e5 *`,
		"1. e4 {a; b (} ; c {\ne5":                 "1. e4 {a; b ( c {} 1... e5 *",
		"1. e4 (1. e4 c5) e5":                      "1. e4 (1. e4 c5) 1... e5 *",
		"1. e4 (1. d4 (1. c4) d5) e5":              "1. e4 (1. d4 d5) (1. c4) 1... e5 *",
		"1. e4 ((1. c4) 1. d4) () ({a}) {b} e5":    "1. e4 (1. c4) (1. d4) {a b} 1... e5 *",
		"1. e4 {a} (1. d4) {b} (1. c4) {c} 1-0":    "1. e4 {a} (1. d4) ({b} 1. c4) {c} 1-0",
		"1. e4 (1. d4 (1. c4) {a} d5) e5":          "1. e4 (1. d4 {[%intro] a} 1... d5) (1. c4) 1... e5 *",
		"1. e4 ($142 {a} 1. d4 1-0) e5 0-1":        "1. e4 ({a} 1. d4 $142) 1... e5 0-1",
		"1. e4 {a [%clk 1:02] b [%eval +1]}":       "1. e4 {[%eval 1.00] [%clk 0:01:02] a b} *",
		"1. e4 {[%clk soon] [%cal Xe2e4] [%eval}":  "1. e4 {[%clk soon] [%cal Xe2e4] [％eval} *",
		"1. e4 {[%clk\u00a00:00:05] [%intro] a}":   "1. e4 {[%clk 0:00:05] a} *",
		"My best game: 1. e4 e5":                   "1. e4 e5 *",
		"Club night, board 1\n\ne4 e5":             "1. e4 e5 *",

		"[Result \"1-0\"] 1. e4 0-1":  "1. e4 1-0",
		"[Result \"*\"] 1. e4 0-1":    "1. e4 0-1",
		"[Result \"½ - ½\"] 1. e4":    "1. e4 1/2-1/2",
		"[Result \"0-0\"]\n\n0-0\n":   "*",
		"[Event \"no moves\"]":        "*",
		"[Annotator \"x\"]\n1. e4 e5": "1. e4 e5 *",

		"[FEN \"r3k3/8/8/8/8/8/1p6/4K2R b Kq - 0 40\"]\n0-0-0 41.0-0 b1(Q)":  "40... O-O-O 41. O-O b1=Q *",
		"[fen \"4k3/8/8/8/8/8/1p6/4K3 b - -\"][SetUp \"0\"]\n1...b1♛+ 2.Kd2": "1... b1=Q+ 2. Kd2 *",
	} {
		games, damage := readAll(t, strings.NewReader(text))
		if len(games) != 1 || len(damage) != 0 {
			t.Errorf("%q gives %d games and %v", text, len(games), damage)
		} else if got := movetext(checkRoundTrip(t, games[0])); got != want {
			t.Errorf("%q reads as\n%s, want\n%s", text, got, want)
		}
	}
}

func TestTagValues(t *testing.T) {
	for tag, want := range map[string]string{
		`[Event "a \"b\" \\ c"]`:   `a "b" \ c`,
		`[Event "a \"] [b \""]`:    `a "] [b "`,
		`[Event "a [b] [c]"]`:      `a [b] [c]`,
		`[Event "a "b" c"]`:        `a "b" c`,
		`[Event "a "b""]`:          `a "b"`,
		`[Event "C:\games\"]`:      `C:\games\`,
		`[Event "no quote]`:        `no quote`,
		`[Event no quotes]`:        `no quotes`,
		`[Event “curly”]`:          `curly`,
		`[Event 'single']`:         `single`,
		"  [ EVENT\t\"a\" ]":       `a`,
		"[Event\u00a0\"a\"]":       `a`,
		`[Event"a {b} ;c"]`:        `a {b} ;c`,
		"[Event \"unclosed\"\n":    `unclosed`,
		"[Event \"a long\nname\"]": `a long name`,
	} {
		for _, gap := range []string{"\n", " ", "", "\n\n"} {
			game := mustParse(t, tag+gap+`[Site "s"]`+gap+"1. e4 *")
			if !slices.Equal(game.Tags, chess.Tags{{Name: "Event", Value: want}, {Name: "Site", Value: "s"}}) || len(game.MainLine()) != 1 {
				t.Errorf("%q with %q between gives %q", tag, gap, game.Tags)
			}
		}
	}
}

func TestWhereGamesEnd(t *testing.T) {
	for text, want := range map[string]string{
		"1. e4 * 1. d4 1-0 1. c4":                                    "1. e4 *|1. d4 1-0|1. c4 *",
		"1. e4 e5\n1. d4 d5\n\n{third} 1. c4":                        "1. e4 e5 *|1. d4 d5 *|{third} 1. c4 *",
		"[Event \"a\"] board 2\nsee below\n[Site \"b\"] 1. e4":       "1. e4 *",
		"1. e4 e5 1. d4 d5":                                          "1. e4 e5 *|1. d4 d5 *",
		"[Event \"a\"] 1. e4 [Event \"b\"] 1. d4":                    "1. e4 *|1. d4 *",
		"[Event \"a\"]\n[Event \"b\"]\n1. d4":                        "*|1. d4 *",
		"[White \"a\"]\n\n[White \"b\"]\n1. d4":                      "*|1. d4 *",
		"[Event \"a\"] 1. e4 *\n\ufeff[Event \"b\"] 1. d4 *\x1a":     "1. e4 *|1. d4 *",
		"1. e4 e5\n\n[Event \"b\"] 1. d4":                            "1. e4 e5 *|1. d4 *",
		"Round 1\n[Event \"a\"] 1. e4 *\nRound 2\n1. d4 *\nThe end.": "1. e4 *|1. d4 *",
		"1. Bundesliga 2024 (part 1\n=====\n[Event \"a\"] 1. e4 *":   "1. e4 *",
		"Beating 1. d4\n\n[Event \"a\"] 1. e4 *":                     "1. e4 *",
		"1. d4 for beginners\n\n[Event \"a\"] 1. e4 *":               "1. e4 *",
		"A4 printout\n[Event \"a\"] 1. e4 *":                         "1. e4 *",
		"[Club games]\n\n[Event \"a\"] 1. e4 *":                      "1. e4 *",
		"Games :-{\n[Event \"a\"] 1. e4 {x} *":                       "1. e4 {x} *",
		"; exported today\n{by hand}\n[Event \"a\"]\n; x\n\n1. e4 *": "{x} 1. e4 *",
	} {
		games, damage := readAll(t, strings.NewReader(text))
		var got []string
		for _, game := range games {
			got = append(got, movetext(game))
		}
		if strings.Join(got, "|") != want || len(damage) != 0 {
			t.Errorf("%q reads as %q with %v, want %q", text, got, damage, want)
		}
	}
}

func TestDamageSparesOtherGames(t *testing.T) {
	for _, c := range []struct {
		text  string
		line  int
		token string
		kind  error
		why   string
	}{
		{"\n1. e4 e5\n2. Ke3+ *", 6, "Ke3+", chess.ErrIllegalMove, "cannot reach e3"},
		{"1. e4 (1. e5) *", 4, "e5", chess.ErrIllegalMove, "illegal"},
		{"1. Nf3 a6 2. d3 a5 3. Nd2 *", 4, "Nd2", chess.ErrAmbiguousMove, "Nbd2 or Nfd2"},
		{"1. e4 and wins *", 4, "and", chess.ErrMalformedMove, "malformed"},
		{"1. e4 $256 *", 4, "$256", chess.ErrMalformedMove, "annotation"},
		{"1. e4 @ *", 4, "@", chess.ErrMalformedMove, "neither a move nor an annotation"},
		{"1. e4 {oops\ne5 *", 4, "{oops", nil, "comment is never closed"},
		{"1. e4 (1. d4\ne5 *", 4, "(", nil, "variation is never closed"},
		{"1. e4 e5) *", 4, ")", nil, "no variation to close"},
		{"(1. d4) 1. e4 *", 4, "(", nil, "must follow"},
		{"[FEN \"8/8 w - -\"]\n1. e4 *", 4, "8/8 w - -", nil, "board field"},
		{"[Variant \"Crazyhouse\"]\n1. e4 *", 4, "Crazyhouse", pgn.ErrVariant, `"Crazyhouse" is not supported`},
		{"[Variant \"Atomic960\"]\n1. e4 *", 4, "Atomic960", pgn.ErrVariant, "Atomic960"},
	} {
		games, damage := readAll(t, strings.NewReader("[Event \"1\"] 1. c4 *\n\n[Event \"2\"]\n"+c.text+"\n\n[Event \"3\"] 1. d4 {fine} *"))
		if len(games) != 2 || len(damage) != 1 || movetext(games[1]) != "1. d4 {fine} *" {
			t.Errorf("%q leaves %d games, with %v", c.text, len(games), damage)
		} else if e := damage[0]; e.Game != 2 || e.Line != c.line || e.Token != c.token || c.kind != nil && !errors.Is(e, c.kind) ||
			!strings.Contains(e.Error(), c.why) || !strings.Contains(e.Error(), c.token) {
			t.Errorf("%q: %v (token %q)", c.text, e, e.Token)
		}
	}
}

func TestLongGameAfterWordsIsNoTitle(t *testing.T) {
	if games, _ := readAll(t, strings.NewReader("Mine: 1. "+strings.Repeat(fourPlies, 20)+"\n"+annotated)); len(games) != 2 {
		t.Errorf("%d games", len(games))
	}
}

func TestDamageWithoutTags(t *testing.T) {
	for text, want := range map[string]string{"23. Nf3 Nf6": "no FEN tag", "1. Zf3 d5 2.\nc4 e6": `malformed move "Zf3"`} {
		if _, err := pgn.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %s", text, err, want)
		}
	}
}

func TestVariantTag(t *testing.T) {
	for chess960, spellings := range map[bool]string{
		true:  "Chess960|chess 960|Chess-960|960|Fischerandom|Fischer Random|Fischer Random Chess|FRC|wild/fr|Freestyle",
		false: "|?|Standard|normal|Chess|From Position",
	} {
		for name := range strings.SplitSeq(spellings, "|") {
			game := checkRoundTrip(t, mustParse(t, `[Variant "`+name+`"] 1. e4`))
			if start := game.Root().Position(); start.Chess960() != chess960 || game.Tags.Get("Variant") != name {
				t.Errorf("Variant %q: Chess960 is %v, with the tags %v", name, start.Chess960(), game.Tags)
			}
		}
	}
}

// A game must read the same wherever the edge of the reader's buffer falls in it.
func TestBufferEdges(t *testing.T) {
	const blockSize = 32 << 10
	text := strings.ReplaceAll(annotated+"\n1. d4\n1. c4 {x\n[Event \"y\"]\n} 1-0 {z}\nTitle\n1. a3\nSee you\n"+board+" b\nBo: 1... h6 White resigns\n1. f3 (", "\n", "\r\n")
	describe := func(padding int) (all []string) {
		games, damage := readAll(t, strings.NewReader(strings.Repeat(" ", padding)+text))
		for _, game := range games {
			all = append(all, pgn.Format(game))
		}
		return append(all, damage[0].Error())
	}
	want := describe(0)
	stride := 1
	if testing.Short() {
		stride = 13
	}
	for overlap := 0; overlap < len(text)+2; overlap += stride {
		if got := describe(blockSize - overlap); !slices.Equal(got, want) {
			t.Fatalf("with the edge %d bytes in: %q, want %q", overlap, got, want)
		}
	}
}

func TestSkimStreams(t *testing.T) {
	const count = 2000
	text := strings.Repeat(annotated+"\n", count-1) + "[Event \"last\"]\n1. e5 0-1\n"
	r := pgn.NewReader(iotest.HalfReader(strings.NewReader(text)))
	var entries []pgn.Entry
	for entry, err := r.Skim(); !errors.Is(err, io.EOF); entry, err = r.Skim() {
		if entries = append(entries, entry); err != nil || entry.Number != len(entries) || r.Offset() > int64(len(entries)*len(annotated)+100_000) {
			t.Fatalf("entry %d is number %d, at offset %d: %v", len(entries), entry.Number, r.Offset(), err)
		}
	}
	if len(entries) != count || r.Offset() != int64(len(text)) || entries[count-1].Tags.Get("Result") != "0-1" {
		t.Fatalf("%d entries, up to offset %d", len(entries), r.Offset())
	}
	if game, err := entries[7].Game(); err != nil || pgn.Format(game) != annotated {
		t.Errorf("a game read late differs: %v", err)
	}
	_, err := entries[count-1].Game()
	if damage, ok := errors.AsType[*pgn.GameError](err); !ok || damage.Line != strings.Count(text, "\n") {
		t.Errorf("the last game: %v", err)
	}
}

// A game that a failing input cuts short must not pass for a whole one.
func TestInputFailure(t *testing.T) {
	r := pgn.NewReader(io.MultiReader(strings.NewReader(annotated+annotated[:300]), iotest.ErrReader(io.ErrUnexpectedEOF)))
	for i, want := range []error{nil, io.ErrUnexpectedEOF, io.ErrUnexpectedEOF} {
		if _, err := r.Read(); !errors.Is(err, want) {
			t.Errorf("read %d: %v, want %v", i+1, err, want)
		}
	}
}
