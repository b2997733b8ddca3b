package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

// tour takes the game's own page through every mode and dialog, and calls check at each.
// If TABIYA_SCREENSHOTS names a folder, it leaves a picture of each there.
func tour(t *testing.T, tab *harness.Tab, check func(screen string)) {
	t.Helper()
	look := func(screen string) {
		t.Helper()
		check(screen)
		if folder := os.Getenv("TABIYA_SCREENSHOTS"); folder != "" {
			tab.Screenshot(filepath.Join(folder, t.Name()+" "+strings.TrimSuffix(screen, "?")+".png"))
		}
	}
	lookAtDialog := func(title string) {
		t.Helper()
		tab.Expect(openDialog, title)
		look(title)
		tab.Keys(kb.Escape)
		tab.Wait(`$("dialog").children.length === 0`)
	}
	tab.Media("prefers-reduced-motion: reduce") // Nothing is caught halfway.
	tab.Open(browser.NewSite().Bundle(""))

	tab.Press("New game")
	tab.Press("Custom")
	lookAtDialog("New game")
	startTwoPlayers(tab, "30+0")
	load(tab, "8/2P5/8/8/7k/8/8/K7 w - - 0 1")
	tab.Play("c7c8")
	tab.Find(".promotion")
	look("promotion")
	load(tab, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 *")
	tab.Do(`await board.goTo(6)`)
	tab.Fill("Move", "Q")
	look("play")
	tab.Press("Offer draw")
	lookAtDialog("Draw?")
	tab.Press("Resign")
	lookAtDialog("Resign?")
	tab.Press("Menu")
	lookAtDialog("Menu")
	tab.Fill("Move", "Qxf7")
	tab.Keys(kb.Enter)
	tab.Expect(status, "White wins by checkmate.")
	look("game over")

	for _, title := range []string{"Open a game or position", "Share and export", "Settings", "Help", "About Tabiya"} {
		choose(tab, title)
		lookAtDialog(title)
	}
	tab.Keys("?")
	lookAtDialog("Keyboard shortcuts")

	choose(tab, "My games")
	tab.Press("Filters")
	tab.Press("Select all")
	tab.Press("Delete")
	tab.Control("Undo")
	look("no games")
	tab.Press("Undo")
	tab.Find(".saved")
	look("my games")
	tab.Press("Play")

	review(tab, "Review")
	tab.Press("Black: 1 blunder")
	tab.Find(".line .move")
	setHidden(tab, true) // The lines hold still.
	look("review")
	tab.Press("Engine")
	tab.Press("Comment")
	lookAtDialog("Comment")
	tab.Press("Flip board")
	tab.Press("Retry my mistakes")
	look("puzzle")
	tab.Press("Finish")

	tab.Press("Puzzles")
	tab.Wait(boardIsFree)
	look("puzzles")
	tab.Press("Openings")
	tab.Expect(exploredMove, "e4")
	look("openings")
	tab.Press("White Repertoire")
	look("repertoire")
	tab.Press("Progress")
	tab.Find(".pane")
	look("progress")
	tab.Press("Analysis")

	const annotated = `[White "Wolfeschlegelsteinhausenbergerdorff, Hubert Blaine"] [Black "B"] 1. e4 {Best by test.} (1. d4 d5) e5 *` + "\n\n"
	choose(tab, "Open a game or position")
	tab.Fill("FEN or PGN", annotated+annotated)
	tab.Press("Open")
	lookAtDialog("Games in this file")
	choose(tab, "Board editor")
	tab.Press("Clear")
	look("editor")
	tab.Press("Reset")
	tab.Do(`board.setAttribute("mode", "viewer")`)
	load(tab, annotated)
	tab.Do(`board.setAttribute("level", "odd")`)
	tab.Find(".notice")
	look("viewer")
}

func TestAxeFindsNoViolationOnAnyScreen(t *testing.T) {
	t.Parallel()
	tab := browser.NewTab(t)
	tour(t, tab, func(screen string) {
		for _, scheme := range []string{"dark", "light"} {
			t.Log(screen, "in", scheme)
			tab.Media("prefers-reduced-motion: reduce", "prefers-color-scheme: "+scheme)
			tab.Axe()
		}
	})
}

const (
	// visibleControls leaves out the squares, and whatever is behind a dialog.
	visibleControls = `[...($("dialog[open]") ?? $(".promotion") ?? $(".app")).querySelectorAll("a, button, input, select, textarea, .graph")]
		.map((control) => control.matches(".unseen") ? control.labels[0] : control).filter((control) => control.checkVisibility())`
	describe = `.map((e) => (e.ariaLabel ?? e.textContent.slice(0, 20)) + " " + e.offsetWidth + "x" + e.offsetHeight)`

	smallControls = visibleControls + `.filter((e) => Math.min(e.offsetWidth, e.offsetHeight) < 44)` + describe
	spilling      = `[document.documentElement, ...$$(".app, .page, .panel, .tools, .body, .moves, dialog[open]")]
		.filter((e) => e.scrollWidth > e.clientWidth + 1 || e.getBoundingClientRect().right > screen.width + 1)` + describe
	outOfSight = `$$(".board, .clock, .places a, .sequel .buttons button, .status + .tools button").filter((e) => {
		const { top, bottom } = e.getBoundingClientRect();
		return top < 0 || bottom > innerHeight + 1;
	})` + describe
)

func TestEveryScreenFitsASmallPhone(t *testing.T) {
	t.Parallel()
	tab := browser.NewTab(t)
	tab.Phone(320, 568)
	tour(t, tab, func(screen string) {
		for _, size := range [][2]int64{{568, 320}, {320, 568}} {
			tab.Phone(size[0], size[1])
			tab.Do(`for (const e of $$(".app, .panel")) e.scrollTop = 0`)
			tab.Frame()
			faults := map[string]string{"under 44 pixels": smallControls, "spilling sideways": spilling}
			if screen == "play" || screen == "game over" {
				faults["out of sight"] = outOfSight
				faults["a board that could be larger"] = `[$(".board")].filter((e) => e.offsetWidth < (innerWidth < innerHeight ? 320 : 256))` + describe
			}
			for fault, expression := range faults {
				if found := harness.Eval[[]string](tab, expression); len(found) > 0 {
					t.Errorf("%s at %v: %s: %q", screen, size, fault, found)
				}
			}
		}
	})
}
