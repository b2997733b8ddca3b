package wording_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review/claims"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
	"github.com/tabiya/tabiya/wasm/internal/review/wording"
)

// An example is a game's last move, the two lines, and the reason expected.
type example struct {
	fen, game, best, refutation string
	before, after               reason.Prospect // level to losing, unless given
	motif                       reason.Motif
	text                        string
}

func parseLine(t *testing.T, pos chess.Position, text string) []chess.Move {
	t.Helper()
	var moves []chess.Move
	for word := range strings.FieldsSeq(text) {
		m, err := pos.ParseMove(word)
		if err != nil {
			t.Fatal(err)
		}
		pos.Make(m)
		moves = append(moves, m)
	}
	return moves
}

func (e example) explain(t *testing.T) reason.Finding {
	t.Helper()
	start := chess.Start()
	if e.fen != "" {
		start = chess.MustParseFEN(e.fen)
	}
	n := chess.NewGame(start).Root()
	for _, m := range parseLine(t, start, e.game) {
		n, _ = n.Play(m)
	}
	if e.before == (reason.Prospect{}) {
		e.before.Chance = 50
	}
	if e.after == (reason.Prospect{}) {
		e.after.Centipawns = -500
	}
	return reason.Explain(reason.Case{
		Node: n, Before: e.before, After: e.after,
		Best: parseLine(t, n.Parent().Position(), e.best), Refutation: parseLine(t, n.Position(), e.refutation),
	})
}

func TestExplain(t *testing.T) {
	for _, e := range examples {
		t.Run(string(e.motif)+" "+e.game, func(t *testing.T) {
			f := e.explain(t)
			text := msg.English.Word(wording.Reason(f))
			if f.Motif != e.motif || text != e.text {
				t.Errorf("got %s: %s\nwant %s: %s", f.Motif, text, e.motif, e.text)
			}
		})
	}
}

func TestShapesShowTheFork(t *testing.T) {
	e := example{fen: "r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1", game: "h6", best: "Kd7", refutation: "Nc7+ Kd7 Nxa8"}
	want := []chess.Shape{
		{From: chess.D5, To: chess.C7, Brush: chess.Red},
		{From: chess.C7, To: chess.E8, Brush: chess.Yellow},
		{From: chess.C7, To: chess.A8, Brush: chess.Yellow},
	}
	if got := e.explain(t).Shapes; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// randomLine favours captures, so that the lines are full of material swings.
func randomLine(rng *rand.Rand, pos chess.Position, plies int) []chess.Move {
	var line []chess.Move
	for range plies {
		moves := pos.AppendCaptures(nil)
		if len(moves) == 0 || rng.IntN(2) == 0 {
			moves = pos.Moves()
		}
		if len(moves) == 0 {
			break
		}
		m := moves[rng.IntN(len(moves))]
		pos.Make(m)
		line = append(line, m)
	}
	return line
}

// Another engine, or a damaged save, may supply any legal line and any score.
func TestAnyEvidenceMakesATrueSentence(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	prospect := func() reason.Prospect {
		return reason.Prospect{Chance: 100 * rng.Float64(), Mate: rng.IntN(17) / 16 * (rng.IntN(15) - 7), Drawn: rng.IntN(9) == 0}
	}
	for range 60 {
		start, _ := chess.Start960(rng.IntN(960))
		n := chess.NewGame(start).Root()
		for _, m := range randomLine(rng, start, 120) {
			n, _ = n.Play(m)
			before := n.Parent().Position()
			best := randomLine(rng, before, 1+rng.IntN(14))
			if best[0] == m {
				continue
			}
			f := reason.Explain(reason.Case{
				Node: n, Before: prospect(), After: prospect(),
				Best: best, Refutation: randomLine(rng, n.Position(), rng.IntN(14)),
			})
			text := msg.English.Word(wording.Reason(f))
			if err := claims.Check(f, m); err != nil {
				t.Fatalf("%s after %s: %q, but %v", before.FEN(), n.SAN(), text, err)
			}
			// A gap is where a piece or a gain that is not there would be named.
			gap := slices.ContainsFunc([]string{"  ", " ,", " .", " :", msg.Missing}, func(s string) bool { return strings.Contains(text, s) })
			if f.Motif == "" || !strings.HasSuffix(text, ".") || gap || len(text) > 320 {
				t.Fatalf("%s after %s: %q", before.FEN(), n.SAN(), text)
			}
		}
	}
}
