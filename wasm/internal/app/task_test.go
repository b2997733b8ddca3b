package app_test

import (
	"testing"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/fake"
)

func TestDeadWorkerIsRestarted(t *testing.T) {
	e := embed(t)
	e.script("e5")
	e.enter("e4")
	e.wait(5 * time.Millisecond)
	e.tab.Workers()[0].Crash()
	e.wait(0)
	e.wantNotice("is being restarted")
	e.wait(aWhile)
	e.wantMoves("e4 e5")
	equal(t, "the notice", e.Notice.Text, "")
}

func TestBrokenEnginePausesTheGameUntilItIsTriedAgain(t *testing.T) {
	e := embed(t)
	e.tab.Engine.Broken = true
	e.enter("e4")
	e.wait(aWhile)
	e.wantNotice("The engine could not run: it crashed")
	equal(t, "errors", len(e.errors), 1)
	e.enter("e5")
	equal(t, "the refusal", e.Entry.Refusal, "The game is paused.")

	e.tab.Engine.Broken = false
	e.script("e5")
	e.Do(e.Remedy)
	e.wait(aWhile)
	e.wantMoves("e4 e5")
}

func TestFailedHintDoesNotStopTwoPeople(t *testing.T) {
	e := embed(t, "black=human")
	e.tab.Engine.Broken = true
	e.Do(e.Hint)
	e.wait(aWhile)
	e.wantNotice("could not run")
	e.play("e4 e5")
}

func TestTwentyBoardsShareTwoWorkersAndLeaveNothingBehind(t *testing.T) {
	tab := newTab(fake.NewBrowser(1))
	var boards []*element
	for i := range 20 {
		boards = append(boards, tab.embed(t, "white=computer", "clock=5+0", []string{"mode=play", "mode=analysis"}[i%2]))
	}
	for range 100 {
		if tab.Pass(30 * time.Millisecond); len(tab.Workers()) > 2 {
			t.Fatalf("there are %d workers", len(tab.Workers()))
		}
	}
	for i, e := range boards {
		if len(e.moved) == 0 && len(e.Engine.Lines) == 0 {
			t.Errorf("board %d has had nothing from the engine", i)
		}
		e.Close()
	}
	equal(t, "workers", len(tab.Workers()), 0)
	equal(t, "timers", tab.Timers(), 0)
}

func TestCloseSettlesWhatTheHostPageWaitsFor(t *testing.T) {
	e := embed(t, "mode=analysis", "text=1. e4 e5")
	e.tab.Creep = time.Millisecond
	var reviewed, loaded error
	e.Do(func() {
		e.RequestReview(func(err error) { reviewed = err })
		e.Load([]byte(manyGames(2000)), 0, func(_ int, err error) { loaded = err })
		e.Close()
	})
	wantError(t, reviewed, "removed from the page")
	wantError(t, loaded, "removed from the page")
	equal(t, "timers", e.tab.Timers(), 0)
	equal(t, "workers", len(e.tab.Workers()), 0)
}
