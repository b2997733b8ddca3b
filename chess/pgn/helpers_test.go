package pgn_test

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
)

// annotated is in export format, and has one of everything.
const annotated = `[Event "Café \"Zugzwang\" \\ Open"]
[Site "Århus"]
[Date "2024.03.09"]
[Round "2"]
[White "?"]
[Black "?"]
[Result "1/2-1/2"]
[TimeControl "300+3"]

{[%csl Ge4] A quiet game – mostly.} 1. e4 $1
{[%eval 0.25,20] [%clk 0:05:02.7]} 1... e5 {[%cal Rg1f3,Bb1c3] [%emt 0:00:04]
Solid.} ({Sharper is} 1... c5 2. Nf3 (2. c3 $5) (2. -- d5) 2... d6 $14)
(1... e5 2. f4 {[%eval #-3]}) 2. Nf3 Nc6 1/2-1/2
`

func mustParse(t testing.TB, text string) *chess.Game {
	t.Helper()
	game, err := pgn.Parse(text)
	if err != nil {
		t.Fatalf("Parse(%.200q): %v", text, err)
	}
	return game
}

// readAll returns an input's sound games and the errors of its damaged ones.
func readAll(t testing.TB, input io.Reader) (games []*chess.Game, damage []*pgn.GameError) {
	t.Helper()
	for r := pgn.NewReader(input); ; {
		game, err := r.Read()
		switch fault, damaged := errors.AsType[*pgn.GameError](err); {
		case err == nil:
			games = append(games, game)
		case damaged:
			damage = append(damage, fault)
		case errors.Is(err, io.EOF):
			return games, damage
		default:
			t.Fatal(err)
		}
	}
}

// movetext returns a game's moves as written, on one line.
func movetext(game *chess.Game) string {
	_, moves, _ := strings.Cut(pgn.Format(game), "\n\n")
	return strings.Join(strings.Fields(moves), " ")
}

// dump lists everything in a tree, without help from the writer.
func dump(game *chess.Game) []string {
	lines := []string{fmt.Sprint(game.Root().Position())}
	for todo := []*chess.Node{game.Root()}; len(todo) > 0; todo = todo[1:] {
		n := todo[0]
		clock, hasClock := n.Clock()
		eval, hasEval := n.Eval()
		shapes := slices.SortedFunc(slices.Values(n.Shapes), func(a, b chess.Shape) int {
			return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To), cmp.Compare(a.Brush, b.Brush))
		})
		lines = append(lines, fmt.Sprintf("%v %d %q %q %q %q %v", n.Move(), len(n.Children()), n.Intro, n.Comment, n.Afterword, n.Commands,
			[]any{n.NAGs, shapes, clock, hasClock, eval, hasEval}))
		todo = append(todo, n.Children()...)
	}
	return lines
}

// checkRoundTrip checks that writing and reading a game loses nothing of its tree or outcome.
func checkRoundTrip(t testing.TB, game *chess.Game) *chess.Game {
	t.Helper()
	text := pgn.Format(game)
	games, damage := readAll(t, strings.NewReader(text))
	if len(games) != 1 || len(damage) != 0 {
		t.Fatalf("%q reads back as %d games, with %v", text, len(games), damage)
	}
	back := games[0]
	got, want := dump(back), dump(game)
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("%q reads back with\n%s, want\n%s", text, got[i], want[i])
		}
	}
	if again := pgn.Format(back); again != text || back.Outcome() != game.Outcome() {
		t.Fatalf("%q (%v) reads back as\n%q (%v)", text, game.Outcome(), again, back.Outcome())
	}
	return back
}
