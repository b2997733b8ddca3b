package e2e

// This file holds what the tests of the page share: what a player sees, and ways to set the scene.

import (
	"slices"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

// Expressions for what is on the page.
const (
	status     = `$(".state").textContent`
	announced  = `$(".app > [aria-live]").textContent.trim()`
	openDialog = `$("dialog[open]")?.ariaLabel ?? "none"`
	moveList   = `$$(".moves .move").map((move) => move.textContent).join(" ")`
	clockFaces = `[$(".bottom .clock").textContent, $(".top .clock").textContent].join(" ")`
	focusedOn  = `((e) => e?.ariaLabel ?? (e?.matches(".app") ? "the app" : (e?.labels?.[0] ?? e)?.textContent))(board.shadowRoot.activeElement)`

	// drawnPieces goes by where each piece is painted, and not by what its square is called.
	drawnPieces = `$$(".pieces .piece:not(.absent)").map((piece) => {
		const at = piece.getBoundingClientRect();
		const square = $$(".square").find((s) => (({ x, y }) => Math.hypot(x - at.x, y - at.y) < 1.5)(s.getBoundingClientRect()));
		return square?.dataset.square + ", " + piece.classList[1] + " " + piece.firstChild.getAttribute("href").slice(1);
	}).sort().join("; ")`
	namedPieces = `$$(".square").map((s) => s.ariaLabel).filter((name) => !name.endsWith("empty")).sort().join("; ")`
)

// squaresWith is an expression for the squares that match a selector, in alphabetical order.
func squaresWith(selector string) string {
	return `$$(".square` + selector + `").map((s) => s.dataset.square).sort().join(" ")`
}

// expectPosition waits until the element, the screen and a screen reader all have that position.
func expectPosition(t *testing.T, tab *harness.Tab, fen string) {
	t.Helper()
	setup, err := chess.ParseSetup(fen)
	if err != nil {
		t.Fatal(err)
	}
	var pieces []string
	for square, piece := range setup.Board {
		if piece != chess.NoPiece {
			pieces = append(pieces, chess.Square(square).String()+", "+piece.String())
		}
	}
	slices.Sort(pieces)
	tab.Expect(`board.fen`, fen)
	tab.Expect(namedPieces, strings.Join(pieces, "; "))
	tab.Expect(drawnPieces, strings.Join(pieces, "; "))
}

// expectPGN waits until the game's PGN has a text in it, wherever its lines break.
func expectPGN(t *testing.T, tab *harness.Tab, text string) {
	t.Helper()
	tab.Expect(`((pgn) => pgn.includes(`+harness.Quote(text)+`) || pgn)(board.pgn.replace(/\s+/g, " "))`, "true")
}

// load puts a FEN or a PGN on the board, and waits until it is drawn.
func load(tab *harness.Tab, input string) {
	tab.Do(`await board.load(` + harness.Quote(input) + `)`)
	tab.Frame()
}

// choose picks an entry of the menu, or the place that stands for it on the game's own page.
func choose(tab *harness.Tab, entry string) {
	place, linked := map[string]string{"My games": "My games", "Analysis board": "Analysis"}[entry]
	if linked && harness.Eval[bool](tab, `Boolean($(".places"))`) {
		tab.Press(place)
		return
	}
	tab.Press("Menu")
	tab.Expect(openDialog, "Menu")
	tab.Press(entry)
}

// againstPuppet opens a board whose computer thinks for ever, so that the test decides when it replies.
func againstPuppet(t *testing.T, attributes string) *harness.Tab {
	t.Helper()
	const engine = `onmessage = ({ data }) => {
		const answer = { uci: "uciok", isready: "readyok", stop: "bestmove 0000" }[data];
		if (answer) postMessage(answer);
	}`
	site, tab := browser.NewSite(), browser.NewTab(t)
	tab.Open(site.Page(site.Script() + `<tabiya-board engine="` + site.File("/puppet.js", "text/javascript", engine) + `" ` + attributes + `></tabiya-board>`))
	return tab
}

// reply makes the puppet's move.
func reply(tab *harness.Tab, move string) {
	tab.Expect(status, "The computer is thinking…")
	tab.Do(`await board.move(` + harness.Quote(move) + `)`)
	tab.Frame()
}

// stopTime holds the wall clock still, except when a script calls pass(seconds).
const stopTime = `{ let now = Date.now(); Date.now = () => now; window.pass = (seconds) => { now += 1000 * seconds } }`

// startTwoPlayers begins a game for two from the new-game panel.
func startTwoPlayers(tab *harness.Tab, options ...string) {
	for _, control := range slices.Concat([]string{"New game", "Two players"}, options, []string{"Start game"}) {
		tab.Press(control)
	}
	tab.Expect(openDialog, "none")
}

// review presses the control that starts a review, and waits for its end.
func review(tab *harness.Tab, control string) {
	patient := *tab
	patient.Timeout *= 4 // It is the one step that is all computing.
	patient.Press(control)
	patient.Find(`.review [title="Download annotated PGN"]`)
}

// setHidden tells the page that its tab has gone out of sight, or come back.
func setHidden(tab *harness.Tab, hidden bool) {
	tab.Do(`Object.defineProperty(document, "hidden", { configurable: true, value: ` + harness.Quote(hidden) + ` });
		document.dispatchEvent(new Event("visibilitychange"))`)
}
