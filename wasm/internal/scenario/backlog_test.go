package scenario

import (
	"slices"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/backlog"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

func withBacklog(t *testing.T, games int) *element {
	e, _ := bringer(t, games)
	e.bring(onLichess, "Ann")
	return e
}

func (e *element) finishedReviews() (count int) {
	for _, r := range e.records() {
		if review.Finished(r.Document.Get("review")) {
			count++
		}
	}
	return count
}

func (e *element) awaitReviews() {
	e.t.Helper()
	e.waitUntil("the reviews have ended", func() bool { return !backlog.Of(&e.Env).State().Running })
	settle(e)
}

// searchesIn counts those for reviews that the tabs start in that time.
func searchesIn(d time.Duration, tabs ...*element) []int {
	const step = 10 * time.Millisecond
	counts := make([]int, len(tabs))
	for range d / step {
		for i, e := range tabs {
			e.tab.Engine.Heard = nil
			e.wait(step)
			if slices.Contains(e.tab.Engine.Heard, "ucinewgame") {
				counts[i]++
			}
		}
	}
	return counts
}

func TestReviewAllMakesTheReviewsThatTheBoardWould(t *testing.T) {
	e := withBacklog(t, 3)
	before := e.past()
	e.Do(func() { e.Env.Lead(activity.Bring, store.Parse("review all")) })
	e.awaitReviews()
	equal(t, "the reviews", e.finishedReviews(), 3)
	equal(t, "whether the list is as it was", slices.Equal(e.past(), before), true)
	contains(t, "the page", e.draw().Content(), "All 3 of your games are reviewed.")

	byHand := withBacklog(t, 1)
	byHand.reopen(0)
	byHand.review()
	equal(t, "the review", e.records()[0].Document.Get("review"), byHand.job().Encode())
}

func TestReviewAllResumesAfterAReloadAndCanBeStopped(t *testing.T) {
	e := withBacklog(t, 6)
	e.click("bring.review-all")
	e = e.reload()
	e.waitUntil("one is reviewed", func() bool { return e.finishedReviews() == 1 })
	e.visit("play")
	e = e.reload()
	e.waitUntil("two are reviewed", func() bool { return e.finishedReviews() == 2 })
	e.goBringing()
	e.click("bring.review.stop")
	e = e.reload()
	equal(t, "the searches after a stop", searchesIn(time.Second, e)[0], 0)
	contains(t, "the page", e.draw().Content(), "2 of 6 games reviewed.")
}

func TestReviewAllYieldsToPlay(t *testing.T) {
	e := withBacklog(t, 20)
	e.click("bring.review-all")
	e.visit("play")
	e.set("white=human", "black=human", "clock=5+0")
	e.newGame()
	e.play("e4 e5 Nf3")
	equal(t, "the searches while a clock runs", searchesIn(time.Second, e)[0], 0)
	e.myGames()
	equal(t, "whether it goes on afterwards", searchesIn(time.Second, e)[0] > 0, true)
}

func TestReviewAllWaitsWhileTheComputerThinks(t *testing.T) {
	e := withBacklog(t, 20)
	e.click("bring.review-all")
	e.visit("play")
	equal(t, "whether it works on the person's turn", searchesIn(time.Second, e)[0] > 0, true)
	e.play("e4")
	for e.thinking() {
		if searchesIn(10*time.Millisecond, e)[0] > 0 && e.thinking() {
			t.Fatal("a review's search has started")
		}
	}
	equal(t, "the plies", e.node().Ply(), 2)
}

func TestReviewAllRunsInOneTab(t *testing.T) {
	one := withBacklog(t, 80)
	one.click("bring.review-all")
	settle(one)
	two := one.anotherTab()
	searchesIn(time.Second, one, two)
	counts := searchesIn(time.Second, one, two)
	equal(t, "whether the tab that came last has the work", counts[0] == 0 && counts[1] > 0, true)
	contains(t, "the other's page", one.draw().Content(), "Another tab is reviewing")

	two.Close()
	equal(t, "whether the first takes it back", searchesIn(4*time.Second, one)[0] > 0, true)

	three := one.anotherTab()
	searchesIn(time.Second, one, three)
	one.click("bring.review.stop")
	settle(one, three)
	equal(t, "the searches after a stop elsewhere", searchesIn(time.Second, three)[0], 0)
}

func TestReviewAllWaitsForAnEngineThatFails(t *testing.T) {
	e := withBacklog(t, 2)
	e.tab.Engine.Broken = true
	e.click("bring.review-all")
	e.wait(time.Minute)
	e.wantNotice("The engine could not run")
	e.tab.Engine.Broken = false
	e.Do(e.Env.Engine.Retry)
	e.awaitReviews()
	equal(t, "the reviews", e.finishedReviews(), 2)
}

func TestReviewAllMeetsWorkOnTheSameGame(t *testing.T) {
	e := withBacklog(t, 1)
	e.click("bring.review-all")
	e.click("games.place")
	settle(e)
	e.click("open-saved")
	settle(e)
	e.goTo(0)
	e.menu("settings.title") // under a dialog, the board does not follow its record
	e.awaitReviews()
	e.Do(func() {
		e.node().Comment = "first"
		e.Env.Session().Edited()
		e.Env.Dialogs.Close()
	})
	settle(e)
	e.Do(func() {
		e.node().Comment = "second"
		e.Env.Session().Edited()
	})
	equal(t, "the games", len(e.records()), 1)
	equal(t, "the reviews", e.finishedReviews(), 1)
	contains(t, "the game", library.PGN(e.records()), "second")
}

func TestReviewAllFindsAForgottenRepertoireMove(t *testing.T) {
	e := withBacklog(t, 3)
	e.building(chess.White).importRepertoire("1. a3 *")
	e.Do(func() { e.Env.Lead(activity.Bring, store.Parse("review all")) })
	equal(t, "the card before the reviews", e.cardAt(0).Forgotten, false)
	e.awaitReviews()
	e.wait(time.Second)
	equal(t, "the card", e.cardAt(0).Forgotten, true)
}
