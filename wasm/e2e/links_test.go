package e2e

import (
	"testing"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

// These tests copy, so they do not run in parallel. Another site stands for another person's browser.

// copiedFragment is that of the link on the clipboard.
func copiedFragment(tab *harness.Tab) string {
	return tab.String(`new URL(await ` + clipboard + `).hash`)
}

func shareLink(tab *harness.Tab) (fragment string) {
	tab.Press("Copy link")
	tab.WaitText("Copied the link")
	tab.Press("Close")
	return copiedFragment(tab)
}

func TestAGameGoesToAFriendAndBackByLink(t *testing.T) {
	mine, theirs := home(t), browser.NewTab(t)
	startTwoPlayers(mine)
	mine.Play("e2e4")
	choose(mine, "Share and export")
	theirs.Open(browser.NewSite().Bundle("") + shareLink(mine))
	theirs.WaitText("You have Black")
	theirs.Play("e7e5")
	theirs.Press("Send link")
	theirs.WaitText("The link is copied")
	answer := copiedFragment(theirs)
	theirs.Reload()
	expectPosition(t, theirs, afterE4E5)

	mine.Do(`location.hash = ` + harness.Quote(answer[:len(answer)-5]))
	mine.WaitText("cut off or damaged")
	expectPosition(t, mine, afterE4)
	second := browser.NewTab(t)
	second.Open(mine.String(`location.href`) + answer)
	second.Expect(status, "Your move.")
	second.Expect(savedPlies, "2")
	expectPosition(t, mine, afterE4E5)
}

func TestAViewersLinkIsOpenOnceTheBoardIsReady(t *testing.T) {
	viewer, page := embed(t, `<tabiya-board mode="viewer" orientation="black">1. e4 {Best by test} e5 2. Nf3</tabiya-board>`), browser.NewTab(t)
	viewer.Do(`await board.goTo(1)`)
	viewer.Press("Menu")
	viewer.Press("Share and export")
	page.Open(browser.NewSite().Bundle("") + shareLink(viewer))
	if got := page.String(`board.fen + location.hash`); got != viewer.String(`board.fen`)+"#/analysis" {
		t.Errorf("the position and the address are %s", got)
	}
	page.WaitText("Best by test")
	if page.Square("a1").Y > page.Square("a8").Y {
		t.Error("White is at the bottom")
	}
}
