package scenario

import (
	"testing"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/wording"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
)

// In blunders, White gives the queen away at ply 5 and a bishop at ply 7.
const blunders = "e4 e5 Qh5 Nf6 a3 Nxh5 Ba6 Nxa6"

func reviewed(t *testing.T) *element {
	t.Helper()
	e := home(t, "black=human")
	e.play(blunders)
	e.resign()
	e.review()
	return e
}

func TestReviewExplainsAndIsSavedWithTheGame(t *testing.T) {
	e := reviewed(t)
	e.clickItem("judged-white", int(review.Blunder))
	equal(t, "the blunder", e.node().SAN(), "a3")
	contains(t, "the reason", word(wording.Reason(e.job().On(e.node()).Reason)), "queen")
	contains(t, "the annotated PGN", e.annotated(), "3. a3 $4")

	again := e.anotherTab()
	again.myGames()
	again.click("games.review")
	settle(again)
	equal(t, "the review in another tab", again.annotated(), e.annotated())
	equal(t, "Reviewing", again.reviewing(), false)

}

func TestLeavingAReviewHalfwayLosesNothing(t *testing.T) {
	e := home(t, "mode=analysis", "text="+blunders)
	e.click("review.start")
	e.wait(100 * time.Millisecond)
	e.click("review.cancel")
	progress := e.job().Progress()
	if progress == 0 || progress == 1 {
		t.Fatalf("the progress is %v", progress)
	}
	e = e.reload()
	equal(t, "the progress", e.job().Progress(), progress)
	e.review()
	equal(t, "the progress", e.job().Progress(), 1)
}

func TestRetryGoesOnAfterAReload(t *testing.T) {
	e := reviewed(t)
	e.click("review.retry")
	e.play("a3")
	equal(t, "the board", e.reload().describe(), e.describe())

	e.undo()
	e.hide(true)
	again := e.reload()
	again.wait(aWhile)
	equal(t, "the question", again.describe(), e.describe())
	equal(t, "shapes that could give the answer away", len(again.Env.Scene().Shapes), 0)
	equal(t, "whether the review shows", again.offers("review.better") || again.offers("review.summary"), false)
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
		"a take-back":     {"text=e4 e5", func(e *element) { e.undo() }, "the game changed"},
		"a move":          {"text=e4 e5", func(e *element) { e.play("d4") }, "the game changed"},
		"another game":    {"text=e4 e5", func(e *element) { e.newGame() }, "cancelled"},
		"a broken engine": {"text=e4 e5", func(e *element) { e.tab.Engine.Output = []string{"bestmove a1a1"} }, "could not run"},
	} {
		t.Run(name, func(t *testing.T) {
			e := embed(t, "black=human", test.markup)
			mode := e.mode()
			var answers []error
			for range 2 {
				e.Do(func() {
					reviewing.Request(&e.Env, func(_ *review.Review, err error) { answers = append(answers, err) })
				})
			}
			test.meanwhile(e)
			e.wait(time.Minute)
			equal(t, "answers", len(answers), 2)
			for _, err := range answers {
				wantError(t, err, test.want)
			}
			equal(t, "the mode", e.mode(), mode)
		})
	}
}

func TestRetryingMistakes(t *testing.T) {
	e := reviewed(t)
	e.click("review.retry")
	equal(t, "the status", e.status(), "3. a3 was played. Find a better move for White.")
	equal(t, "shapes that could give the answer away", len(e.Env.Scene().Shapes), 0)
	for _, try := range []struct {
		move          string
		first, second drill.State
	}{
		{"a3", drill.Wrong, drill.Wrong},
		{"b3", drill.Judging, drill.Wrong},
		{"Qxe5", drill.Solved, drill.Solved},
	} {
		e.undo()
		e.play(try.move)
		equal(t, "the state after "+try.move, e.attempt().State, try.first)
		e.wait(time.Second)
		equal(t, "the verdict on "+try.move, e.attempt().State, try.second)
	}
	for e.offers("drill.next") {
		e.click("drill.next")
	}
	e.click("drill.finish")
	equal(t, "the mode", e.mode(), activity.Analysis)
	e.wantMoves(blunders)
}

func TestRetryGoesOnWhenTheEngineFails(t *testing.T) {
	e := reviewed(t)
	e.click("review.retry")
	e = e.reload()
	e.tab.Engine.Broken = true
	e.play("b3")
	e.wait(time.Minute)
	contains(t, "the panel", e.draw().Content(), "could not be checked")
	e.play("Qxe5")
	equal(t, "the state", e.attempt().State, drill.Solved)
}

func TestRetryThatStalematesIsWrong(t *testing.T) {
	e := embed(t, "mode=analysis", "fen=7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "text=1. Qg8+ Kxg8")
	e.review()
	e.click("review.retry")
	e.play("Qg6")
	equal(t, "the state", e.attempt().State, drill.Wrong)
}

func TestRetryAcceptsAMoveAsGoodAsTheBest(t *testing.T) {
	e := embed(t, "mode=analysis", "text=1. e4 e5 2. Ba6 Nxa6")
	e.review()
	e.click("review.retry")
	e.play("d3")
	equal(t, "the state", e.attempt().State, drill.Judging)
	e.wait(time.Second)
	equal(t, "the state", e.attempt().State, drill.Solved)
}
