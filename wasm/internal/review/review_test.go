package review_test

import (
	"context"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/wording"
)

const scholar = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#"

func parse(t *testing.T, text string) *chess.Game {
	t.Helper()
	g, err := pgn.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func begin(t *testing.T, g *chess.Game) *review.Review {
	t.Helper()
	r, err := review.New(g)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// search is the real engine, kept shallow and with no memory, so that it is
// quick and gives the same answer to the same request.
func search(t *testing.T, req review.Request) review.Line {
	t.Helper()
	searcher.NewGame()
	start, moves := engine.History(req.Node)
	result, err := searcher.Search(context.Background(), ai.Request{Start: start, Moves: moves, Nodes: int64(req.Nodes / 100), Candidates: req.Candidates()})
	if err != nil {
		t.Fatal(err)
	}
	l := result.Lines[0]
	if pos := req.Node.Position(); pos.Turn() == chess.Black {
		l.Centipawns, l.Mate = -l.Centipawns, -l.Mate
	}
	return review.Line{Eval: chess.Eval{Centipawns: l.Centipawns, Mate: l.Mate}, Moves: l.Moves}
}

func sentence(m review.Move) string { return msg.English.Word(wording.Reason(m.Reason)) }

var searcher = ai.Engine{Hash: 1}

func finish(t *testing.T, r *review.Review) *review.Review {
	t.Helper()
	for req, more := r.Next(); more; req, more = r.Next() {
		progress := r.Progress()
		r.Answer(req, search(t, req))
		if progress >= 1 || r.Progress() < progress {
			t.Fatalf("progress went from %v to %v", progress, r.Progress())
		}
	}
	if !r.Done() || r.Progress() != 1 {
		t.Fatalf("nothing to search, but Done is %v and Progress %v", r.Done(), r.Progress())
	}
	return r
}

// scripted reviews a game with given scores, and a best move that is never the one played.
func scripted(t *testing.T, text string, centipawns ...int) *review.Review {
	t.Helper()
	r := begin(t, parse(t, text))
	for req, more := r.Next(); more; req, more = r.Next() {
		pos := req.Node.Position()
		others := slices.DeleteFunc(pos.Moves(), func(m chess.Move) bool {
			return req.Node.Next() != nil && m == req.Node.Next().Move()
		})
		r.Answer(req, review.Line{Eval: chess.Eval{Centipawns: centipawns[req.Node.Ply()]}, Moves: others[:1]})
	}
	return r
}

func TestWinChance(t *testing.T) {
	for eval, want := range map[chess.Eval]float64{
		{}: 50, {Centipawns: 100}: 59.10, {Centipawns: -300}: 24.89, {Centipawns: 5000}: 97.54,
		{Mate: 3}: 97.54, {Mate: -1}: 2.46, {Winner: chess.BlackWins}: 2.46,
	} {
		white, black := review.WinChance(eval, chess.White), review.WinChance(eval, chess.Black)
		if math.Abs(white-want) > 0.01 || math.Abs(black-(100-want)) > 0.01 {
			t.Errorf("%+v: White %.2f and Black %.2f, want White %.2f", eval, white, black, want)
		}
	}
}

func TestJudgementsAndAccuracy(t *testing.T) {
	// The moves lose just under 5 points, then just over 5, 10 and 15, then nothing.
	r := scripted(t, "1. a3 a6 2. b3 b6 3. c3 c6", 0, -54, 1, -110, 56, 56, 56)
	want := []review.Judgement{review.None, review.Inaccuracy, review.Mistake, review.Blunder, review.None, review.None}
	for i, m := range r.Moves() {
		if m.Judgement != want[i] || (m.Reason.Motif == "") != (want[i] == review.None) {
			t.Errorf("ply %d lost %.2f: %q, because %q; want %q", i+1, m.Lost, m.Judgement, sentence(m), want[i])
		}
	}
	if got, _ := r.Accuracy(chess.White); math.Abs(got-75.44) > 0.01 {
		t.Errorf("White's accuracy is %.2f, want 75.44", got)
	}
}

func TestAMoveBetterThanTheEnginesBlamesTheOneBefore(t *testing.T) {
	moves := scripted(t, "1. e4 f6 2. d4 g5", 0, 0, 0, 400, 400).Moves()
	if m := moves[1]; m.Judgement != review.Blunder || m.Refutation[0] != moves[2].Node.Move() {
		t.Errorf("1...f6 is %q, refuted by %v", m.Judgement, m.Refutation)
	}
}

func TestExplainsARealBlunder(t *testing.T) {
	moves := finish(t, begin(t, parse(t, scholar))).Moves()
	if m := moves[5]; m.Judgement != review.Blunder || sentence(m) != "This allows mate in one: Qxf7#." ||
		!slices.Equal(m.Reason.Shapes, []chess.Shape{{From: chess.H5, To: chess.F7, Brush: chess.Red}}) {
		t.Errorf("3...Nf6: %+v", m)
	}
	if m := moves[6]; m.Accuracy != 100 || m.Eval.Winner != chess.WhiteWins {
		t.Errorf("4.Qxf7#: %+v", m)
	}
}

func TestUnusualGames(t *testing.T) {
	for name, c := range map[string]struct{ text, lastReason string }{
		"from a FEN":  {`[FEN "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"] 1. Qf7`, "by stalemate"},
		"Black first": {`[FEN "4k3/8/8/8/3q4/8/4P3/4K3 b - - 0 9"] 9... Qd2+`, "queen"},
		"Chess960":    {`[Variant "Chess960"] [FEN "1r3kr1/1p4p1/8/8/8/8/1P4P1/1R3KR1 w GBgb - 0 1"] 1. O-O+ Ke7 2. Rf7+`, "rook"},
		"null moves":  {"1. e4 -- 2. d4 -- 3. Ba6", "bishop"},
		"repetition": {
			`[FEN "4k3/8/8/8/8/8/8/R3K3 b - - 0 1"] [Result "1/2-1/2"] 1... Kd8 2. Ra2 Ke8 3. Ra1 Kd8 4. Ra2 Ke8 5. Ra1 1/2-1/2`,
			"a third time",
		},
	} {
		t.Run(name, func(t *testing.T) {
			moves := finish(t, begin(t, parse(t, c.text))).Moves()
			for _, m := range moves {
				if !m.Known || m.Node.Move() == chess.NullMove && m.Judgement != review.None {
					t.Errorf("%s: %+v", m.Node.SAN(), m)
				}
			}
			if last := moves[len(moves)-1]; !strings.Contains(sentence(last), c.lastReason) {
				t.Errorf("the reason %q does not mention %q", sentence(last), c.lastReason)
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		`[Event "?"] *`: "no moves", `[Event "?"] 1. -- --`: "no moves", strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 501): "too long",
	} {
		if _, err := review.New(parse(t, text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s: error %v, want %q", text, err, want)
		}
	}
}

func TestALongGameKeepsToItsBudget(t *testing.T) {
	r, nodes := begin(t, parse(t, strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 150))), 0
	for req, more := r.Next(); more; req, more = r.Next() {
		nodes += req.Nodes
		r.Answer(req, review.Line{Eval: chess.Eval{Centipawns: req.Node.Ply() % 7 * 100}})
	}
	if perPly := nodes / 600; perPly > 100_000 || !r.Moves()[599].Known {
		t.Errorf("%d nodes a ply, and the last move is %+v", perPly, r.Moves()[599])
	}
}

func TestBadAnswers(t *testing.T) {
	r := begin(t, parse(t, scholar))
	first, _ := r.Next()
	e4 := first.Node.Next().Move()
	r.Answer(first, review.Line{Moves: []chess.Move{e4, e4}})
	r.Answer(first, review.Line{Eval: chess.Eval{Mate: 1}})
	r.Answer(review.Request{}, review.Line{})
	if got := r.Encode(); !strings.HasSuffix(got, " 0,1,0,e2e4") {
		t.Errorf("an illegal move or a stale answer was kept: %s", got)
	}
	if _, ok := r.Accuracy(chess.White); ok {
		t.Error("there is an accuracy before any move is judged")
	}
}

func TestMatches(t *testing.T) {
	g := parse(t, "1. e4 e5 (1... c5) 2. Nf3")
	r := begin(t, g)
	if g.End().Comment = "a note"; !r.Matches(g) {
		t.Error("a comment changed the main line")
	}
	if g.Root().Next().Children()[1].Promote(); r.Matches(g) {
		t.Error("a promoted variation did not")
	}
}

func TestRetry(t *testing.T) {
	r := scripted(t, `[FEN "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"] 1. Qa6`, 100, -100)
	if !r.Accepts(1, review.Line{Eval: chess.Eval{Centipawns: 56}}) || r.Accepts(1, review.Line{Eval: chess.Eval{Centipawns: 55}}) {
		t.Error("the limit is not four points")
	}
	if r.Accepts(0, review.Line{}) || r.Accepts(2, review.Line{}) {
		t.Error("accepted a ply that is not in the game")
	}
}
