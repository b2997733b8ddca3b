package scenario

import (
	"testing"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/fake"
	"github.com/tabiya/tabiya/wasm/internal/opener"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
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
	equal(t, "the notice", e.notice(), "")
}

func TestBrokenEnginePausesTheGameUntilItIsTriedAgain(t *testing.T) {
	e := embed(t)
	e.tab.Engine.Broken = true
	e.enter("e4")
	e.wait(aWhile)
	e.wantNotice("The engine could not run: it crashed")
	equal(t, "errors", len(e.errors), 1)
	e.enter("e5")
	equal(t, "the refusal", e.refusal(), "The game is paused.")

	e.tab.Engine.Broken = false
	e.script("e5")
	e.click("mend")
	e.wait(aWhile)
	e.wantMoves("e4 e5")
}

func TestFailedHintDoesNotStopTwoPeople(t *testing.T) {
	e := embed(t, "black=human")
	e.tab.Engine.Broken = true
	e.click("play.hint")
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
		if len(e.moved) == 0 && len(e.analysis().Live.Lines) == 0 {
			t.Errorf("board %d has had nothing from the engine", i)
		}
		e.Close()
	}
	equal(t, "workers", len(tab.Workers()), 0)
	tab.Pass(0) // for the last saves
	equal(t, "timers", tab.Timers(), 0)
}

func TestCloseSettlesWhatTheHostPageWaitsFor(t *testing.T) {
	e := embed(t, "mode=analysis", "text=1. e4 e5")
	e.tab.Creep = time.Millisecond
	var reviewed, loaded error
	e.Do(func() {
		reviewing.Request(&e.Env, func(_ *review.Review, err error) { reviewed = err })
		e.Opener.Load([]byte(manyGames(2000)), opener.Request{}, func(_ opener.Loaded, err error) { loaded = err })
		e.Close()
	})
	wantError(t, reviewed, "removed from the page")
	wantError(t, loaded, "removed from the page")
	settle(e)
	equal(t, "timers", e.tab.Timers(), 0)
	equal(t, "workers", len(e.tab.Workers()), 0)
}

func TestNoticeThatStillAppliesOutlastsOthers(t *testing.T) {
	e := home(t, "mode=analysis", "text=1. e4 e5")
	e.tab.Engine.Broken = true
	e.tab.Disk.Blocked = true
	e.wait(aWhile)
	e.set("level=9")
	e.click("analysis.delete")
	e.play("c5")
	settle(e)
	for _, standing := range []string{"The engine could not run", "Nothing can be saved", "Bad level"} {
		e.wantNotice(standing)
	}

	e.tab.Engine.Broken, e.tab.Disk.Blocked = false, false
	e.set("level=900")
	e.play("Nf3")
	settle(e)
	e.click("mend")
	e.wait(time.Second)
	equal(t, "lines", len(e.analysis().Live.Lines), 3)
	equal(t, "the notices once all is well", e.notice(), "")
}
