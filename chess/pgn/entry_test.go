package pgn_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
)

func read(t testing.TB, text string, o pgn.Options) (*chess.Game, pgn.Report, error) {
	t.Helper()
	entry, err := pgn.NewReader(strings.NewReader(text)).Skim()
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return entry.Read(o)
}

func salvaged(t testing.TB, text string) *chess.Game {
	t.Helper()
	game, _, err := read(t, text, pgn.Options{Salvage: true})
	if err != nil {
		t.Fatalf("%.200q: %v", text, err)
	}
	return game
}

// everyPiece moves each kind of piece, and promotes.
const everyPiece = "1. e4 d5 2. exd5 c6 3. dxc6 Nf6 4. cxb7 Qd5 5. bxa8=Q Bf5 6. Ke2 Rg8 7. Qxd5 Nxd5 *"

func TestAlphabets(t *testing.T) {
	for letters, want := range map[string]string{
		"K Q R B N":  "[]",
		"K D T L S":  "[German]",
		"R D T A C":  "[Spanish Italian]",
		"R D T F C":  "[French]",
		"K D T L P":  "[Dutch]",
		"R D T B C":  "[Portuguese]",
		"K H W G S":  "[Polish]",
		"K V B F H":  "[Hungarian]",
		"Кр Ф Л С К": "[Russian]",
		"Kp Ф Л C K": "[Russian]",
		"К Q R В N":  "[]", // Two of these are Cyrillic.
	} {
		l := strings.Fields(letters)
		text := strings.NewReplacer("K", l[0], "Q", l[1], "R", l[2], "B", l[3], "N", l[4]).Replace(everyPiece)
		game, report, err := read(t, text, pgn.Options{})
		if err != nil || movetext(game) != everyPiece || fmt.Sprint(report.Alphabets) != want {
			t.Errorf("%s: %v, in %v; want %s", text, err, report.Alphabets, want)
		}
	}
}

func TestWhichAlphabetWins(t *testing.T) {
	for text, want := range map[string]string{
		"1. a4 a5 2. h4 h5 3. Rh2":                     "1. a4 a5 2. h4 h5 3. Rh2 *",
		"4k3/8/8/8/8/8/8/3RK3 1. Rd2":                  "4k3/8/8/8/8/8/8/3RK3 w - - 0 1 1. Rd2 *",
		"1. e4 e5 2. Pf3 Pc6":                          "1. e4 e5 2. Nf3 Nc6 *",
		"1. Pe4 Pe5 2. Pf3":                            "1. e4 e5 2. f3 *",
		"1. Cf3 d5 2. c4 e6 3. Cc3 a6 4. Cxd5":         "1. Nf3 d5 2. c4 e6 3. Nc3 a6 4. Nxd5 *",
		"1. NF3 D5 2. C4 E6 3. NC3 A6 4. CXD5":         "1. Nf3 d5 2. c4 e6 3. Nc3 a6 4. cxd5 *",
		"1. Nf3 d5 2. c4 e6 3. Nc3 a6 4. Cxd5":         "damaged at Cxd5",
		"1. e4 e5 2. Kf3 Nc6":                          "damaged at Kf3",
		"1. e4 e5 2. Sf3 Sc6 3. Lc5":                   "damaged at Lc5",
		"1. е4 е5 2. Кf3 Кс6 3. Сс4 Сс5 4. О-О":        "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O *",
		"1. Sf3 * 1. Cf3 *":                            "1. Nf3 *|1. Nf3 *",
		"6k1/8/8/4r3/3P4/8/4Q3/6K1 w - - 0 1\n1. Dxe5": "6k1/8/8/4r3/3P4/8/4Q3/6K1 w - - 0 1 1. Qxe5 *",
	} {
		if got := describeAll(t, text); got != want {
			t.Errorf("%q reads as\n%s, want\n%s", text, got, want)
		}
	}
}

func TestDoubtfulAlphabetsAreNamed(t *testing.T) {
	const text = "1. e4 e5\n2. Ce2 d6"
	_, _, err := read(t, text, pgn.Options{Salvage: true})
	doubt, ok := errors.AsType[*pgn.AlphabetError](err)
	if !ok || err.Error() != `game 1, line 2, at "Ce2": the piece letters are in doubt: `+
		"this is Ne2 in Spanish, French, Italian or Portuguese, but Be2 in Russian" {
		t.Fatal(err)
	}
	for _, reading := range doubt.Readings {
		game, _, err := read(t, text, pgn.Options{Alphabet: reading.Alphabets[0]})
		if err != nil || game.End().Parent().SAN() != reading.SAN {
			t.Errorf("in %v: %v", reading.Alphabets, err)
		}
	}
}

// Each omission is given as its token and line, the move before it, and how many moves it cost.
var damagedGames = map[string]string{
	"1. d4 d5\n2. Ke3 (2. c4) e6 3. a3 1-0":              "1. d4 d5 1-0 | Ke3 2 d5 main 3",
	"1. d4 (1. e4 Ra3 (1... e5) 2. f4) d5\n(Rc8) c4":     "1. d4 (1. e4) 1... d5 2. c4 * | Ra3 1 e4 variation 2 | Rc8 2 d4 variation 1",
	"1. d4 (1. e4 (1. e5) e5) ({Or} $1 1. Ke2) d5":       "1. d4 (1. e4 e5) 1... d5 * | e5 1  variation 1 | Ke2 1  variation 1",
	"1. d4 {oops d5 2. c4":                               "1. d4 * | {oops d5 2. c4 1 d4 main 2",
	"1. d4 (1. e4\ne5":                                   "1. d4 (1. e4 e5) * | ( 1 e5 variation 0",
	"1. d4) d5 $999 2. c4":                               "1. d4 d5 2. c4 * | ) 1 d4 main 0 | $999 1 d5 main 0",
	"[Event \"x\"] (1. e4 e5) d4":                        "1. d4 * | ( 1  variation 2",
	"1. d4 d5 2. Sf3 Sf6 3. Lb5 e6 4. Resigns":           "1. d4 d5 2. Nf3 Nf6 * | Lb5 1 Nf6 main 2",
	"1. e4 e5 2. Re2 d6 3. e5":                           "1. e4 e5 * | Re2 1 e5 main 3",
	"[Event \"x\"]\n1. e5":                               "* | e5 2  main 1",
	"1. d4 d5 2. Sf3 (2. Sf4) Sf6":                       "1. d4 d5 2. Nf3 Nf6 * | Sf4 1 d5 variation 1",
	"1. e4 e5 2. Кf3 Кf3":                                "1. e4 e5 2. Nf3 * | Кf3 1 Nf3 main 1",
	"1. d4 d5 2. Castles e6 3. 0—0":                      "1. d4 d5 * | Castles 1 d5 main 3",
	"1. e5":                                              "error",
	"23. Nf3 Nf6":                                        "error",
	`[FEN "8/8 w - -"] 1. e4`:                            "error",
	"1. e4 " + strings.Repeat("(1. d4 ", pgn.MaxDepth+1): "error",
}

func TestSalvage(t *testing.T) {
	for text, want := range damagedGames {
		game, report, err := read(t, text, pgn.Options{Salvage: true})
		got := "error"
		if err == nil {
			got, err = movetext(checkRoundTrip(t, game)), report.Omissions[0].Err
		}
		for _, o := range report.Omissions {
			line := map[bool]string{false: "main", true: "variation"}[o.Variation]
			got += fmt.Sprintf(" | %s %d %s %s %d", o.Err.Token, o.Err.Line, o.After.SAN(), line, o.Moves)
		}
		if got != want {
			t.Errorf("%.80q is salvaged as\n%s, want\n%s", text, got, want)
		}
		if _, strict := pgn.Parse(text); strict == nil || strict.Error() != err.Error() {
			t.Errorf("%.80q: without salvage, %v; want %v", text, strict, err)
		}
	}
}

func TestTimeLeft(t *testing.T) {
	const spent = "1. e4 {[%emt 0:00:10]} e5 {[%emt 5]} 2. d4 {[%emt 0:0:20]} d5 3. c4 {[%emt 0:00:01]}"
	for text, want := range map[string]string{ // White's and Black's seconds, from the root on
		`[TimeControl "60"]` + spent:         "60/60 50/60 50/55 30/55 30/55 29/55",
		`[TimeControl "60+2"]` + spent:       "60/60 52/60 52/57 34/57 34/57 35/57",
		`[TimeControl "2/60:100+5"]` + spent: "60/60 50/60 50/55 130/55 130/55 134/55",
		`[TimeControl "1/60"]` + spent:       "60/60 110/60 110/115 150/115 150/115 209/115",
		`[TimeControl "?"]` + spent:          "?/? ?/? ?/? ?/? ?/? ?/?",
		`[TimeControl "60"] 1. e4`:           "?/? ?/?",

		"1. e4 {[%clk 0:00:50]} e5 {[%clk 0:00:40]} 2. d4 d5 {[%emt 0:00:03]}": "?/? 50/? 50/40 50/40 50/37",
		boardOnly + " b\n1... h6 {[%clk 0:00:50]} 2. h3":                       "?/? ?/50 ?/50",
	} {
		game := mustParse(t, text)
		seconds := func(n *chess.Node, side chess.Color) string {
			if left, known := pgn.TimeLeft(game, n, side); known {
				return fmt.Sprint(int(left / time.Second))
			}
			return "?"
		}
		var got []string
		for n := game.Root(); n != nil; n = n.Next() {
			got = append(got, seconds(n, chess.White)+"/"+seconds(n, chess.Black))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s\ngives %v, want %s", text, got, want)
		}
	}
}
