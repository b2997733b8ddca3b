package scenario

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/review"
)

func TestAReviewOpensOnItsSummaryAndAsksWhoseItIs(t *testing.T) {
	e := reviewed(t)
	contains(t, "the summary", e.draw().Content(), "Whose moves")
	contains(t, "the turning point", e.label("review.turning-point"), "3. a3??")
	equal(t, "Next, before the side is known", e.offers("review.next"), false)

	e.clickItem("side", 0)
	contains(t, "the lesson", e.draw().Content(), "check what your opponent could take")
	var visited []string
	for e.label("review.next") != "Done" {
		e.click("review.next")
		visited = append(visited, e.node().SAN())
	}
	equal(t, "the first key moment", visited[0], "a3")
	contains(t, "how findable the move was", e.draw().Content(), "players rated 1200")
	e.click("review.next")
	equal(t, "back at the summary", e.offers("review.turning-point"), true)
	equal(t, "Next, in another tab's copy", e.reload().offers("review.next"), true)
}

func TestAReviewStartsForThePersonWhoPlayed(t *testing.T) {
	e := home(t)
	e.script("e5 Nf6 Nxh5")
	e.play("e4 Qh5 a3")
	e.resign()
	e.review()
	e.click("review.next")
	equal(t, "the first key moment", e.node().SAN(), "a3")
	e.key("ArrowLeft")
	e.click("review.previous")
	equal(t, "the way back to it", e.node().SAN(), "a3")
}

func TestFindabilityGoesByThePlayersOwnRating(t *testing.T) {
	e := rated(t, "opponent=ember")
	e.win()
	settle(e)
	e.newGame()
	e.click("play.hint") // so that this game leaves the rating at 1375
	e.script("e5 Nf6 Nxh5")
	e.play("e4 Qh5 a3")
	e.resign()
	e.review()
	e.click("review.next")
	contains(t, "how findable the move was", e.draw().Content(), "players rated 1400")
}

func TestShowWhyLeavesTheGameAlone(t *testing.T) {
	e := reviewed(t)
	e.clickItem("judged-white", int(review.Blunder))
	before, blunder := e.pgn(), e.fen()

	e.click("review.why")
	equal(t, "the refutation", e.node().SAN(), "Nxh5")
	contains(t, "the sentence", e.draw().Content(), "3. a3 is a blunder.")
	_, err := e.move("d4")
	wantError(t, err, "go back to the game")
	e.hide(true)
	e.hide(false)
	equal(t, "the board after a reload", e.reload().fen(), blunder)

	e.click("review.better")
	e.wait(time.Second)
	equal(t, "the better move", e.node().SAN(), "Qxe5+")
	e.click("review.back")
	equal(t, "the board", e.fen(), blunder)

	e.click("review.why")
	e.key("ArrowRight")
	e.key("ArrowLeft")
	equal(t, "the board after stepping away and back", e.fen(), blunder)
	e.click("review.why")
	e.click("review.retry")
	e.click("drill.finish")
	equal(t, "the board after another activity", e.fen(), blunder)
	equal(t, "the game", e.pgn(), before)
}

func TestAFilesOwnMarkIsToldApart(t *testing.T) {
	e := embed(t, "mode=analysis", "text=e4 e5 Qh5 Nf6 a3! Nxh5")
	e.review()
	e.goTo(5)
	contains(t, "the verdict", e.draw().Content(), "own notes mark it “!”")
	contains(t, "the move list, with both", e.draw().Content(), "a3!??")
}

func TestReviewsShareOutTheCoresAndAgree(t *testing.T) {
	var reviews []string
	for _, c := range []struct {
		board          func(*testing.T, ...string) *element
		cores, workers int
	}{{home, 1, 1}, {home, 2, 2}, {home, 4, 3}, {home, 32, 6}, {embed, 32, 2}} {
		e := c.board(t, "mode=analysis", "text="+blunders)
		e.tab.Engine.Cores = c.cores
		e.click("review.start")
		equal(t, "the workers", len(e.tab.Workers()), c.workers)
		e.waitUntil("the review is over", func() bool { return !e.reviewing() })
		reviews = append(reviews, e.job().Encode())

		heard := e.tab.Engine.Heard
		for i, line := range heard {
			if strings.HasPrefix(line, "go nodes") && heard[i-2] != "ucinewgame" {
				t.Fatalf("the engine was not cleared before %q", heard[i-1:i+1])
			}
		}
		e.wait(time.Minute)
		equal(t, "the workers that stay", len(e.tab.Workers()), min(c.workers, 2))
	}
	equal(t, "different reviews", len(slices.Compact(reviews)), 1)
}

func TestAnalysisShowsWhatPeoplePlay(t *testing.T) {
	e := home(t, "mode=analysis", "text=e4 e5 Qh5 Nf6 a3")
	e.click("analysis.people")
	e.click("analysis.people-higher")
	e.wait(time.Second)
	equal(t, "the likeliest move", e.label("people"), "Nxh5 50%")
	equal(t, "the rating asked for", slices.Contains(e.tab.Engine.Heard, "setoption name UCI_Elo value 1400"), true)
	contains(t, "after a reload", e.reload().draw().Content(), "People rated 1400")
	e.click("people")
	equal(t, "the move", e.node().SAN(), "Nxh5")
	equal(t, "the button, with another engine", embed(t, "mode=analysis", "engine=other.js").offers("analysis.people"), false)
}
