package pgn_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
)

func TestExportFormat(t *testing.T) {
	if got := pgn.Format(mustParse(t, annotated)); got != annotated {
		t.Errorf("got\n%s", got)
	}
}

func TestCommentLines(t *testing.T) {
	const text = "1. e4 {wrapped  \n  by a writer\n \nnew paragraph\u200b\nnew line}"
	if got := mustParse(t, text).End().Comment; got != "wrapped by a writer\n\nnew paragraph\nnew line" {
		t.Errorf("got %q", got)
	}
}

func TestMarkersAreNoProse(t *testing.T) {
	game := mustParse(t, "1. e4 {[#] @@HeaderStart@@Plan@@HeaderEnd@@Go @@StartBracket@@a@@b@@EndBracket@@@@StartFEN@@8/8@@EndFEN@@.}")
	if end := checkRoundTrip(t, game).End(); end.Comment != "Plan\n\nGo (a@@b)." || end.Commands != "[#]" {
		t.Errorf("the comment is %q, with the commands %q", end.Comment, end.Commands)
	}
}

func TestTerminationIsStandard(t *testing.T) {
	for said, want := range map[string][2]string{
		"resignation":              {"normal", "resignation"},
		"Time Forfeit":             {"time forfeit", ""},
		"ada won on time":          {"time forfeit", "ada won on time"},
		"ada won - game abandoned": {"abandoned", "ada won - game abandoned"},
		"the lights went out":      {"", "the lights went out"},
	} {
		tags := checkRoundTrip(t, mustParse(t, `[Termination "`+said+`"] 1. e4 1-0`)).Tags
		if got := [2]string{tags.Get("Termination"), tags.Get("TerminationDetails")}; got != want {
			t.Errorf("%q is written as %q, want %q", said, got, want)
		}
	}
	game := mustParse(t, `[Termination "normal"][TerminationDetails "resignation"] 1. e4 1-0`)
	game.SetOutcome(chess.Outcome{Result: chess.Draw, Reason: chess.Recorded})
	if len(game.Tags) != 1 {
		t.Errorf("a new outcome leaves the tags %v", game.Tags)
	}
}

func TestTagsAreWrittenSafely(t *testing.T) {
	game := chess.NewGame(chess.Start())
	game.Tags = chess.Tags{
		{Name: "my tag]", Value: "1"}, {Name: "White", Value: "a\"]\n[Black \"b"},
		{Name: "FEN", Value: "stale"}, {Name: "Variant", Value: "Chess960"},
	}
	const want = `[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "a\"] [Black \"b"]
[Black "?"]
[Result "*"]
[FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"]
[SetUp "1"]
[my_tag_ "1"]

*
`
	if got := pgn.Format(game); got != want || len(game.Tags) != 4 {
		t.Errorf("got\n%s", got)
	}
	checkRoundTrip(t, game)
}

func TestEveryChess960StartSurvives(t *testing.T) {
	for n := range 960 {
		start, _ := chess.Start960(n)
		checkRoundTrip(t, chess.NewGame(start))
	}
}

func TestDeclaredOutcomesSurvive(t *testing.T) {
	for _, outcome := range []chess.Outcome{
		{Result: chess.WhiteWins, Reason: chess.Resignation},
		{Result: chess.BlackWins, Reason: chess.Timeout},
		{Result: chess.BlackWins, Reason: chess.Recorded},
		{Result: chess.Draw, Reason: chess.Timeout},
		{Result: chess.Draw, Reason: chess.Agreement},
		{Result: chess.Draw, Reason: chess.ThreefoldRepetition},
		{Result: chess.Draw, Reason: chess.FiftyMoves},
	} {
		game := mustParse(t, "1. e4")
		if game.SetOutcome(outcome); checkRoundTrip(t, game).Outcome() != outcome {
			t.Errorf("%v is lost", outcome)
		}
	}
}

func TestPlayPastAnAutomaticDrawIsKept(t *testing.T) {
	game := checkRoundTrip(t, mustParse(t, strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 40)+"e4 1-0"))
	if game.End().Ply() != 161 || game.Outcome() != (chess.Outcome{Result: chess.WhiteWins, Reason: chess.Recorded}) {
		t.Errorf("%d plies, ending %v", game.End().Ply(), game.Outcome())
	}
	if got := checkRoundTrip(t, mustParse(t, strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 4)+"1-0")).Tags.Get("Result"); got != "1-0" {
		t.Errorf("the recorded result became %s", got)
	}
}

func TestRandomTreesSurvive(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 150 {
		game := randomGame(t, random)
		checkRoundTrip(t, game)
		for line := range strings.Lines(pgn.Format(game)) {
			if len(line) > 80 && line[0] != '[' && strings.Count(line, " ") > 20 || line[0] == '%' {
				t.Fatalf("the line %q is not in export format", line)
			}
		}
	}
}

// randomGame returns a bushy tree with every kind of annotation.
func randomGame(t *testing.T, random *rand.Rand) *chess.Game {
	t.Helper()
	start := chess.Start()
	if random.IntN(2) == 0 {
		start, _ = chess.Start960(random.IntN(960))
	}
	game := chess.NewGame(start)
	game.Root().Comment = randomText(random)
	nodes := []*chess.Node{game.Root()}
	for range 60 {
		parent := nodes[max(len(nodes)-1-random.IntN(3), 0)]
		p := parent.Position()
		moves := p.Moves()
		if len(moves) == 0 {
			continue
		}
		n, err := parent.Add(moves[random.IntN(len(moves))])
		if err != nil {
			t.Fatal(err)
		}
		nodes = append(nodes, n)
		switch random.IntN(10) {
		case 0:
			n.Intro = randomText(random)
		case 1:
			n.NAGs = []chess.NAG{chess.NAG(random.IntN(256)), chess.GoodMove}
		case 2:
			n.SetClock(time.Duration(random.IntN(1e7)) * time.Millisecond)
		case 3:
			n.SetEval([]chess.Eval{{Centipawns: random.IntN(400) - 200}, {Mate: -4, Depth: 30}, {Winner: chess.Win(p.Turn())}}[random.IntN(3)])
		case 4:
			n.Shapes = []chess.Shape{{From: chess.A1, To: chess.H8, Brush: chess.Brush(random.IntN(4))}, {From: chess.C3, To: chess.C3}}
		case 5:
			n.MakeMainLine()
		}
		if random.IntN(4) == 0 {
			n.Comment = randomText(random)
		}
	}
	return game
}

// randomText returns what a mischievous person might type as a comment.
func randomText(random *rand.Rand) string {
	words := []string{"word", "é♞", "}", "{", "%", ";", "(", "1-0", `\`, `[Event "x"]`, "[%clk 0:00:01]", "[%intro]", "[%", "]", "[#]", "@@EndBracket@@", "@"}
	gaps := []string{" ", " ", " ", " ", "", "  ", "\t", "\n", "\n\n", "\n\n\n", "\n  "}
	text := words[random.IntN(len(words))]
	for range random.IntN(30) {
		text += gaps[random.IntN(len(gaps))] + words[random.IntN(len(words))]
	}
	return text
}
