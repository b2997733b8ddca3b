package app_test

import (
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/app"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/wording"
)

// In blunders, White gives the queen away at ply 5 and a bishop at ply 7.
const blunders = "e4 e5 Qh5 Nf6 a3 Nxh5 Ba6 Nxa6"

func reviewed(t *testing.T) *element {
	t.Helper()
	e := home(t, "black=human")
	e.play(blunders)
	e.Do(e.Resign)
	e.review()
	return e
}

func TestReviewExplainsAndIsSavedWithTheGame(t *testing.T) {
	e := reviewed(t)
	e.Do(func() { e.NextJudged(chess.White, review.Blunder) })
	equal(t, "the blunder", e.Node().SAN(), "a3")
	contains(t, "the reason", msg.English.Word(wording.Reason(e.Verdict().Reason)), "queen")
	contains(t, "the annotated PGN", e.AnnotatedPGN(), "3. a3 $4")

	again := e.anotherTab()
	again.past()
	again.Do(func() { again.ReviewPast(again.PastGames()[0]) })
	equal(t, "the review in another tab", again.AnnotatedPGN(), e.AnnotatedPGN())
	equal(t, "Reviewing", again.Reviewing(), false)

	e.Do(e.ShowRefutation)
	equal(t, "the refutation", e.Node().SAN(), "Nxh5")
	e.Do(e.Back)
	e.Do(e.ShowBetter)
	equal(t, "the better move", e.Node().SAN(), "Qxe5+")
	e.wantMoves(blunders)
	e.wantSaved(blunders)
}

func TestLeavingAReviewHalfwayLosesNothing(t *testing.T) {
	e := home(t, "mode=analysis", "text="+blunders)
	e.Do(e.StartReview)
	e.wait(100 * time.Millisecond)
	e.Do(e.CancelReview)
	progress := e.Review().Progress()
	if progress == 0 || progress == 1 {
		t.Fatalf("the progress is %v", progress)
	}
	e = e.reload()
	equal(t, "the progress", e.Review().Progress(), progress)
	e.review()
	equal(t, "the progress", e.Review().Progress(), 1)
}

func TestShowingAnEmptyLineStaysPut(t *testing.T) {
	e := reviewed(t)
	e.goTo(1)
	e.Do(e.ShowBetter)
	equal(t, "the ply", e.Node().Ply(), 1)
}

func TestHostPagesReview(t *testing.T) {
	for name, test := range map[string]struct {
		markup    string
		meanwhile func(e *element)
		want      string
	}{
		"a game":          {"text=" + blunders, func(*element) {}, "<nil>"},
		"null moves":      {"text=1. e4 -- 2. d4", func(*element) {}, "<nil>"},
		"no moves":        {"text=", func(*element) {}, "no moves to review"},
		"the editor":      {"mode=editor", func(*element) {}, "not a game"},
		"a take-back":     {"text=e4 e5", func(e *element) { e.Do(e.Undo) }, "the game changed"},
		"a move":          {"text=e4 e5", func(e *element) { e.play("d4") }, "the game changed"},
		"another game":    {"text=e4 e5", func(e *element) { e.Do(e.NewGame) }, "cancelled"},
		"a broken engine": {"text=e4 e5", func(e *element) { e.tab.Engine.Output = []string{"bestmove a1a1"} }, "could not run"},
	} {
		t.Run(name, func(t *testing.T) {
			e := embed(t, "black=human", test.markup)
			mode := e.Mode
			var answers []error
			for range 2 {
				e.Do(func() { e.RequestReview(func(err error) { answers = append(answers, err) }) })
			}
			test.meanwhile(e)
			e.wait(time.Minute)
			equal(t, "answers", len(answers), 2)
			for _, err := range answers {
				wantError(t, err, test.want)
			}
			equal(t, "the mode", e.Mode, mode)
		})
	}
}

func TestRetryingMistakes(t *testing.T) {
	e := reviewed(t)
	e.Do(e.RetryMistakes)
	equal(t, "the status", e.Status(), "3. a3 was played. Find a better move for White.")
	equal(t, "shapes that could give the answer away", len(e.Shapes()), 0)
	for _, try := range []struct {
		move          string
		first, second app.DrillState
	}{
		{"a3", app.Wrong, app.Wrong},
		{"b3", app.Judging, app.Wrong},
		{"Qxe5", app.Solved, app.Solved},
	} {
		e.Do(e.TryAgain)
		e.play(try.move)
		equal(t, "the state after "+try.move, e.Drill.State, try.first)
		e.wait(time.Second)
		equal(t, "the verdict on "+try.move, e.Drill.State, try.second)
	}
	for e.Drill != nil {
		e.Do(e.NextMistake)
	}
	equal(t, "the mode", e.Mode, app.Analysis)
	e.wantMoves(blunders)
}

func TestRetryThatStalematesIsWrong(t *testing.T) {
	e := embed(t, "mode=analysis", "fen=7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "text=1. Qg8+ Kxg8")
	e.review()
	e.Do(e.RetryMistakes)
	e.play("Qg6")
	equal(t, "the state", e.Drill.State, app.Wrong)
}

func TestRetryAcceptsAMoveAsGoodAsTheBest(t *testing.T) {
	e := embed(t, "mode=analysis", "text=1. e4 e5 2. Ba6 Nxa6")
	e.review()
	e.Do(e.RetryMistakes)
	e.play("d3")
	equal(t, "the state", e.Drill.State, app.Judging)
	e.wait(time.Second)
	equal(t, "the state", e.Drill.State, app.Solved)
}
