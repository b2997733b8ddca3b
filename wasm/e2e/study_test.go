package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

const (
	threeDatedGames = `[White "Ann"] [Date "2002.09.05"] 1. e4 e5 (1... c5) 1-0
[White "Bob"] [Date "2003.01.15"] 1. d4 d5 *
[White "Cy"] 1. c4 *`
	chapterList = `$$(".contents li .words").map((title) => title.textContent).join()`
	bareMoves   = `board.pgn.split("\n\n")[1].trim()`
)

func openText(tab *harness.Tab, text string) {
	choose(tab, "Open a game or position")
	tab.Fill("FEN or PGN", text)
	tab.Press("Open")
}

// writeComment leaves by Escape, which must keep the text.
func writeComment(tab *harness.Tab, text string) {
	tab.Press("Comment")
	tab.Wait(`board.shadowRoot.activeElement?.matches("textarea")`)
	tab.Keys(text + kb.Escape)
	tab.Expect(openDialog, "none")
}

func TestAFileIsAnnotatedAndKeptAsAStudy(t *testing.T) {
	t.Parallel()
	tab := home(t)
	openText(tab, threeDatedGames)
	tab.Find(".games li")
	tab.Fill("Search games", tab.String(`$$(".games .quiet")[1].textContent`))
	tab.WaitText("1 of 3")
	tab.ClickAt(tab.Find(".games .row"))
	writeComment(tab, "solid")
	tab.Press("Next game")
	tab.Expect(moveList, "c4")
	tab.Press("Previous game")
	tab.WaitText("solid")
	tab.Expect(savedPlies, "2")

	tab.Press("Keep as a study")
	tab.Press("Edit the study")
	tab.Fill("Name of this chapter", "Queen's pawn")
	tab.Press("Move up")
	tab.Press("Close")
	tab.Expect(chapterList, "Queen's pawn,Ann – Black,Cy – Black")
	tab.Axe()

	other := browser.NewTab(t)
	other.Open(tab.String(`location.href.replace("analysis", "games")`))
	other.WaitText("3 chapters")
	other.Expect(savedResults, "Study")
	other.ClickAt(other.Find(".saved .row"))
	writeComment(other, "first")
	tab.Expect(bareMoves, "{first} 1. d4 d5 {solid} *")
	tab.Press("Next chapter")
	tab.Reload()
	tab.WaitText("Chapter 2 of 3")
}

func TestEditsAreUndoneByKeyAndNoControlTurnsIntoAnother(t *testing.T) {
	t.Parallel()
	tab := home(t)
	load(tab, "1. e4 e5 2. Nf3 1-0")
	tab.ClickAt(tab.Find(`[href="#/analysis"]`))
	tab.Press("Delete")
	tab.Expect(bareMoves, "1. e4 e5 *")
	writeComment(tab, "hm")
	tab.Keys("zz", kb.ModifierCtrl)
	tab.Expect(bareMoves, "1. e4 e5 2. Nf3 1-0")
	tab.Expect(savedPlies, "3")

	tab.ClickAt(tab.Find(`[href="#/play"]`))
	tab.Press("Review")
	for range 3 {
		tab.Frame()
		tab.Keys(" ")
	}
	tab.Expect(place, "#/analysis Analysis")
	tab.Expect(bareMoves, "1. e4 e5 2. Nf3 1-0")
}
