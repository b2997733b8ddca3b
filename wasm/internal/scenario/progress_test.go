package scenario

import (
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/progress"
	"github.com/tabiya/tabiya/wasm/internal/digest/sample"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

func (e *element) progressReport() *progress.Report {
	e.visit("progress")
	return e.Activity().(*progress.Progress).Report
}

func TestProgressSaysWhenItKnowsTooLittle(t *testing.T) {
	e := home(t)
	e.visit("progress")
	contains(t, "the page", e.draw().Content(), "Play a game and review it")
	e.takeIn(sample.Backup(4))
	contains(t, "the page", e.draw().Content(), "Only 4 of your games are reviewed.")
	e = withReviews(t, 12)
	e.visit("progress")
	contains(t, "the page", e.draw().Content(), "It takes 8 more reviewed games to tell")
}

func TestProgressLeadsToTheMomentsAndTheDrill(t *testing.T) {
	e := withReviews(t, 30)
	worst := e.progressReport().Costliest[0].Weakness
	if page := e.draw().Content(); strings.Contains(page, msg.Missing) || !strings.Contains(page, "Lichess blitz") {
		t.Errorf("the page says %s", page)
	}
	e.click("progress.moments")
	settle(e)
	equal(t, "the mode", e.mode(), activity.Analysis)
	equal(t, "the theme of the move shown", e.job().On(e.node()).Reason.Theme(), worst.Theme)

	e.visit("progress")
	e.click("progress.replay")
	e.wait(time.Second)
	equal(t, "the card", e.sitting().Turn.Key.ID, worst.Moments[0].Position)
	e.click("drill.stop")
	settle(e)
	contains(t, "the page", e.draw().Content(), "You began to practise this on 2026-12-25. It takes 10 more reviewed games")
	e.wantNoErrors()
}

func TestProgressFollowsDeletedGames(t *testing.T) {
	e := withReviews(t, 6)
	equal(t, "the reviewed games", e.progressReport().Reviewed, 6)
	other := e.anotherTab()
	other.myGames()
	other.click("games.select-all")
	other.click("games.delete")
	settle(other, e)
	equal(t, "the reviewed games", e.progressReport().Reviewed, 0)
	equal(t, "the cards", e.deck().Due(), 0)
	equal(t, "whether a digest is left", strings.Contains(e.wholeBackup(), "digest/"), false)
	other.click("mend")
	settle(other, e)
	equal(t, "the reviewed games after Undo", e.progressReport().Reviewed, 6)
}

func TestProgressFollowsAReviewThatIsMadeLater(t *testing.T) {
	e := home(t)
	e.script("e5 Qh4")
	e.play("f3 g4")
	equal(t, "the games to review", e.progressReport().Unreviewed, 1)
	e.reopen(0)
	e.review()
	equal(t, "the reviewed games", e.progressReport().Reviewed, 1)
}

func TestProgressReadsNoGameTheSecondTime(t *testing.T) {
	e := withReviews(t, 60)
	e.progressReport()
	before, next := e.tab.Disk.Read, e.anotherTab()
	equal(t, "the reviewed games", next.progressReport().Reviewed, 60)
	if read, all := e.tab.Disk.Read-before, len(sample.Backup(60)); read > all/8 {
		t.Errorf("%d bytes were read, and the games have %d", read, all)
	}
}

func TestABlockedLibraryIsNotTakenForAnEmptyOne(t *testing.T) {
	e := withReviews(t, 6)
	e.progressReport()
	e.visit("games")
	e.tab.Disk.Blocked = true
	e.visit("progress")
	contains(t, "the page", e.draw().Content(), "could not be")
	e.visit("games")
	e.tab.Disk.Blocked = false
	equal(t, "the reviewed games", e.progressReport().Reviewed, 6)
}

func TestAPuzzleAfterACardLeadsBackToTheSameSitting(t *testing.T) {
	e := withReviews(t, 30)
	e.progressReport()
	e.clickItem("progress.replay", 1)
	e.wait(time.Second)
	left := e.sitting().Left()
	e.play(e.attempt().Start.SAN(e.attempt().Solution[0]))
	e.click("cards.mistake.puzzle")
	equal(t, "the mode", e.mode(), activity.Puzzles)
	e.click("practice.go-back")
	e.wait(time.Second)
	equal(t, "the title", word(e.sitting().Title()), "Your positions")
	equal(t, "the cards left", e.sitting().Left(), left-1)
}

func TestProgressFillsInAsAllAreReviewed(t *testing.T) {
	e := withBacklog(t, 3)
	equal(t, "the games to review", e.progressReport().Unreviewed, 3)
	e.click("progress.unreviewed")
	e.visit("progress")
	e.awaitReviews()
	contains(t, "the page", e.draw().Content(), "Only 3 of your games are reviewed.")
}
