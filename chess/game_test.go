package chess_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
)

func sans(nodes []*chess.Node) string {
	var texts []string
	for _, n := range nodes {
		texts = append(texts, n.SAN())
	}
	return strings.Join(texts, " ")
}

func TestPlay(t *testing.T) {
	g := gameOf(t, startFEN, "e4 e5")
	first := g.Root().Next()
	again := playFrom(t, g.Root(), "e4")
	if again != first {
		t.Error("playing a move again made a new node")
	}
	if twin, err := g.Root().Add(first.Move()); err != nil || twin == first || twin.IsMainLine() {
		t.Errorf("Add gave no new variation: %v", err)
	}
	for _, m := range []chess.Move{first.Move(), chess.NoMove} {
		if _, err := g.End().Play(m); !errors.Is(err, chess.ErrIllegalMove) || sans(g.MainLine()) != "e4 e5" {
			t.Errorf("playing %v: %v, leaving %s", m, err, sans(g.MainLine()))
		}
	}
	if _, err := gameOf(t, startFEN, "e4 f5 Qh5").End().Play(chess.NullMove); !errors.Is(err, chess.ErrIllegalMove) {
		t.Errorf("passing in check: %v", err)
	}
}

func TestNodesKnowTheirPositions(t *testing.T) {
	p := chess.Start()
	for i, n := range gameOf(t, startFEN, "e4 Nf6 e5 d5 exd6 -- Nf3 Qxd6 Be2 Nc6 O-O").MainLine() {
		p.Make(n.Move())
		if n.Position() != p || n.Ply() != i+1 {
			t.Errorf("ply %d is wrong", i+1)
		}
	}
}

func TestPromoteAndRemove(t *testing.T) {
	g := gameOf(t, startFEN, "e4 e5")
	playFrom(t, g.Root(), "c4")
	playFrom(t, g.Root(), "d4 d5")
	deep := playFrom(t, g.Root(), "d4 Nf6 c4")
	for _, step := range []struct {
		do                   func()
		mainLine, firstMoves string
	}{
		{deep.Promote, "e4 e5", "e4 c4 d4"},
		{deep.Promote, "d4 Nf6 c4", "d4 e4 c4"},
		{deep.Promote, "d4 Nf6 c4", "d4 e4 c4"},
		{deep.Parent().Remove, "d4 d5", "d4 e4 c4"},
		{deep.Parent().Remove, "d4 d5", "d4 e4 c4"},
		{g.Root().Remove, "d4 d5", "d4 e4 c4"},
		{func() { playFrom(t, g.Root(), "e4 c5 Nf3").MakeMainLine() }, "e4 c5 Nf3", "e4 d4 c4"},
		{func() {
			for _, n := range g.Root().Children() {
				n.Remove()
			}
		}, "", ""},
	} {
		step.do()
		if sans(g.MainLine()) != step.mainLine || sans(g.Root().Children()) != step.firstMoves {
			t.Fatalf("got %q with first moves %q; want %q, %q", sans(g.MainLine()), sans(g.Root().Children()), step.mainLine, step.firstMoves)
		}
	}
}

func TestCloneSharesNothingThatChanges(t *testing.T) {
	g := gameOf(t, startFEN, "e4 e5")
	g.Tags.Set("White", "before")
	end := g.End()
	end.NAGs, end.Shapes = []chess.NAG{chess.GoodMove}, []chess.Shape{{From: chess.E4, To: chess.E4}}
	end.SetClock(time.Second)
	end.SetEval(chess.Eval{Centipawns: 10})

	clone := g.Clone()
	g.Tags.Set("White", "after")
	end.NAGs[0], end.Shapes[0].Brush = chess.Blunder, chess.Red
	end.SetEval(chess.Eval{Mate: 1})
	playFrom(t, end, "Nf3")
	playFrom(t, g.Root(), "d4").MakeMainLine()

	twin := clone.End()
	eval, _ := twin.Eval()
	clock, _ := twin.Clock()
	if sans(clone.MainLine()) != "e4 e5" || twin.Parent().Parent() != clone.Root() || clone.Tags.Get("White") != "before" ||
		twin.NAGs[0] != chess.GoodMove || twin.Shapes[0].Brush != chess.Green || eval.Centipawns != 10 || clock != time.Second {
		t.Errorf("the clone changed: %+v", twin)
	}
}

func TestGameOutcome(t *testing.T) {
	for _, c := range []struct {
		moves, result, termination string
		want                       chess.Outcome
	}{
		{"e4", "", "", chess.Outcome{}},
		{"e4", "*", "resignation", chess.Outcome{}},
		{"e4", "0-1", "Normal", chess.Outcome{Result: chess.BlackWins, Reason: chess.Recorded}},
		{"e4", "0-1", "Time Forfeit", chess.Outcome{Result: chess.BlackWins, Reason: chess.Timeout}},
		{"e4", "0-1", "resignation won on time", chess.Outcome{Result: chess.BlackWins, Reason: chess.Timeout}},
		{"e4", "0-1", "bo won by resignation", chess.Outcome{Result: chess.BlackWins, Reason: chess.Resignation}},
		{"e4", "0-1", "timeout won - game abandoned", chess.Outcome{Result: chess.BlackWins, Reason: chess.Recorded}},
		{"e4", "1/2-1/2", "Game drawn by agreement", chess.Outcome{Result: chess.Draw, Reason: chess.Agreement}},
		{"e4", "1/2-1/2", "Game drawn by repetition", chess.Outcome{Result: chess.Draw, Reason: chess.ThreefoldRepetition}},
		{"e4", "1/2-1/2", "Game drawn by 50-move rule", chess.Outcome{Result: chess.Draw, Reason: chess.FiftyMoves}},
		{"e4", "1/2-1/2", "Game drawn by timeout vs insufficient material", chess.Outcome{Result: chess.Draw, Reason: chess.Timeout}},
		{"f3 e5 g4 Qh4", "*", "", chess.Outcome{Result: chess.BlackWins, Reason: chess.Checkmate}},
		{"f3 e5 g4 Qh4", "1-0", "resignation", chess.Outcome{Result: chess.BlackWins, Reason: chess.Checkmate}},
		{"Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "1/2-1/2", "", chess.Outcome{Result: chess.Draw, Reason: chess.ThreefoldRepetition}},
		{"Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "1-0", "", chess.Outcome{Result: chess.WhiteWins, Reason: chess.Recorded}},
	} {
		g := gameOf(t, startFEN, c.moves)
		g.Tags = chess.Tags{{Name: "Result", Value: c.result}, {Name: "Termination", Value: c.termination}}
		got := g.Outcome()
		if got != c.want {
			t.Errorf("%q with %v: %v, want %v", c.moves, g.Tags, got, c.want)
		}
	}
}

func TestResigningToABareKingDraws(t *testing.T) {
	root := chess.NewGame(chess.MustParseFEN("4k3/8/8/8/8/8/8/3QK3 w - - 0 1")).Root()
	for side, want := range map[chess.Color]chess.Result{chess.White: chess.Draw, chess.Black: chess.WhiteWins} {
		if got := root.Resign(side); got != (chess.Outcome{Result: want, Reason: chess.Resignation}) {
			t.Errorf("%v resigns: %v, want %v", side, got, want)
		}
	}
}

func TestSetOutcome(t *testing.T) {
	g := gameOf(t, startFEN, "e4")
	for _, o := range []chess.Outcome{
		{Result: chess.WhiteWins, Reason: chess.Resignation},
		{Result: chess.BlackWins, Reason: chess.Recorded},
		{Result: chess.Draw, Reason: chess.Timeout},
		{},
	} {
		g.SetOutcome(o)
		if g.Outcome() != o || g.Tags.Get("Result") != o.Result.String() {
			t.Errorf("SetOutcome(%v) gives %v with %v", o, g.Outcome(), g.Tags)
		}
	}
	want := chess.Tags{{Name: "Result", Value: "*"}}
	if !slices.Equal(g.Tags, want) {
		t.Errorf("a game opened again has the tags %v", g.Tags)
	}
}
