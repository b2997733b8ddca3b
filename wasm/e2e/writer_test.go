package e2e

import (
	"net/url"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

func TestViewerInAPhonesIframeShowsItsMovesAndComments(t *testing.T) {
	t.Parallel()
	const game = `[Event "Vienna"] 1. e4 c6 2. d4 d5 3. Nc3 dxe4 4. Nxe4 Nf6 5. Qd3 {An odd square.} e5 6. dxe5 Qa5+ * `
	tab := browser.NewTab(t)
	tab.Phone(360, 520)
	tab.Open(browser.NewSite().Bundle("embed.html#mode=viewer&game=1&ply=9&pgn=" + url.QueryEscape(game+game)))
	const hidden = `[".chooser", ".opening", ".navigation", ".move[aria-current]", ".comment"].filter((part) => {
		const { x, y, width, height } = $(part).getBoundingClientRect();
		return !$(part).contains(board.shadowRoot.elementFromPoint(x + width / 2, y + height / 2));
	})`
	tab.Expect(hidden, "[]")
	tab.Axe()

	fen := tab.String(`board.fen`)
	tab.Tap("f6", "e4")
	tab.WaitText("Trying 5… Nxe4")
	tab.Press("Back to the game")
	tab.Expect(`board.fen`, fen)
	tab.Press("Previous game")
	tab.WaitText("Game 1 of 2")
}

func TestExamplesWorkAsTheyAreShown(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	tab.Open(site.Bundle("examples.html"))
	tab.Expect(`[...document.querySelectorAll("code")].some((code) => code.textContent.includes('src="`+site.Bundle("embed.html")+`?'))`, "true")

	set := tab.Board(3)
	set.Press("Next")
	set.WaitText("There are two ways.")
	set.Play("a6a7")
	set.WaitText("Find the next move.")
	set.Play("b5b8")
	set.WaitText("Score: 1 of 1")
	tab.Expect(errorsSoFar, "[]")
}

func TestADoubleClickOnNextSkipsNoPuzzle(t *testing.T) {
	t.Parallel()
	tab := embed(t, `<tabiya-board mode="puzzle">1. e4 * 1. d4 * 1. c4 * 1. g3 *</tabiya-board>`)
	at := tab.Control("Next")
	tab.ClickAt(at)
	tab.WaitText("Puzzle 2 of 4")
	for _, kind := range []input.DispatchMouseEventType{chromedp.MousePressed, chromedp.MouseReleased} {
		harness.Call(tab, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: at.X, Y: at.Y, Button: input.MouseButtonLeft, ClickCount: 2})
	}
	tab.Play("d2d4")
	tab.WaitText("Puzzle 2 of 4. Score: 1 of 1")
}
