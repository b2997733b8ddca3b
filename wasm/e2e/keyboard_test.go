package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

const moveField = `$(".entry input").value`

func TestAWholeGameByKeyboardAlone(t *testing.T) {
	t.Parallel()
	up, down, left, right := kb.ArrowUp, kb.ArrowDown, kb.ArrowLeft, kb.ArrowRight
	tab := home(t)
	tabTo(t, tab, "New game")
	tab.Keys(kb.Enter)
	tab.Expect(openDialog, "New game")
	tabTo(t, tab, "Computer")
	tab.Keys(right)
	tabTo(t, tab, "Start game")
	tab.Keys(kb.Enter)
	tab.Expect(`[`+openDialog+`, `+focusedOn+`]`, `["none","New game"]`)

	for _, step := range []struct{ keys, said string }{
		{"g" + kb.Enter, "Pawn on e2 picked up."},
		{up + up + kb.Enter, "White pawn e2 to e4."},
		{up + up + up + " " + down + down + " ", "Black pawn e7 to e5."},
		{down + down + down + down + right + " " + kb.Escape, "Cancelled."},
		{" " + up + up + up + left + left + left + " ", "White bishop f1 to c4."},
	} {
		tab.Keys(step.keys)
		expectSaid(t, tab, step.said)
	}
	hold(tab, "m", 0)
	for _, step := range []struct{ keys, said string }{
		{"nc6" + kb.Enter, "Black knight b8 to c6."},
		{"d1h5" + kb.Enter, "White queen d1 to h5."},
		{"Nf6" + kb.Enter, "Black knight g8 to f6."},
		{"qxf7" + kb.Enter, "White queen h5 takes pawn on f7, checkmate. White wins by checkmate."},
	} {
		tab.Keys(step.keys)
		expectSaid(t, tab, step.said)
	}
	tabTo(t, tab, "Rematch")
	tab.Keys(kb.Enter)
	expectPosition(t, tab, startFEN)
}

func TestTheGridHasOneTabStopAndOtherKeysWorkOffIt(t *testing.T) {
	t.Parallel()
	tab := embed(t, `<tabiya-board mode="viewer">1. e4 e5 *</tabiya-board>`)
	tab.Do(`await board.goTo(0)`)
	tab.Keys(kb.Tab)
	for _, step := range [][2]string{
		{"", "e2, white pawn"},
		{kb.ArrowUp + kb.ArrowRight, "f3, empty"},
		{kb.End + kb.ArrowRight, "h3, empty"},
		{kb.Home + strings.Repeat(kb.ArrowDown, 3), "a1, white rook"},
		{"f" + kb.ArrowDown + kb.ArrowLeft, "b2, white pawn"},
	} {
		tab.Keys(step[0])
		tab.Expect(focusedOn, step[1])
		tab.Expect(squaresWith("[tabindex='0']"), step[1][:2])
		tab.Wait(focusIsVisible)
	}

	tab.Keys(kb.Tab)
	tab.Expect(focusedOn, "Menu")
	for _, step := range [][2]string{{kb.ArrowRight, afterE4}, {kb.End, afterE4E5}, {kb.Home, startFEN}, {kb.ArrowDown + kb.ArrowLeft, afterE4}} {
		tab.Keys(step[0])
		tab.Expect(`board.fen`, step[1])
	}
	tab.Keys("p")
	expectSaid(t, tab, "pawns a7, b7, c7, d7, e7, f7, g7, h7.")
	tab.Keys("l")
	expectSaid(t, tab, "White pawn e2 to e4.")

	// A live region that does not change says nothing.
	tab.Do(`window.once = $(".app > [aria-live]").textContent`)
	tab.Keys("l")
	tab.Wait(`$(".app > [aria-live]").textContent !== once`)
}

func TestAScreenReadersClicksMove(t *testing.T) {
	t.Parallel()
	tab := embed(t, twoPeople)
	tab.Do(`$("[data-square=e2]").click(); $("[data-square=e4]").click()`)
	expectPosition(t, tab, afterE4)
}

func TestTheMoveField(t *testing.T) {
	t.Parallel()
	const completions = `$$(".completions button").map((move) => move.textContent).sort().join(" ")`
	tab := embed(t, twoPeople)
	tab.Press("Move")
	tab.Keys("e5" + kb.Enter)
	tab.Wait(`$(".entry input").ariaInvalid === "true" && $(".entry .problem").textContent.includes("e5")`)
	expectSaid(t, tab, tab.String(`$(".entry .problem").textContent`))
	tab.Expect(moveField, "e5")

	tab.Keys(kb.Escape + "n")
	tab.Expect(completions, "Na3 Nc3 Nf3 Nh3")
	second := tab.String(`$$(".completions button")[1].textContent`)
	tab.Keys(kb.ArrowDown + kb.ArrowDown + kb.Enter)
	tab.Expect(`[`+moveList+`, `+moveField+`, `+focusedOn+`]`, `["`+second+`","","Move"]`)

	// Only one knight can go to e2: the other is pinned.
	load(tab, "4k3/8/8/b7/8/2N5/8/4K1N1 w - - 0 1")
	tab.Keys("Ne2" + kb.Enter)
	expectPosition(t, tab, "4k3/8/8/b7/8/2N5/4N3/4K3 b - - 1 1")

	load(tab, aboutToPromote)
	tab.Keys("c7c8")
	hold(tab, kb.Enter, 2)
	tab.Expect(`[`+focusedOn+`, board.fen]`, `["Queen","`+aboutToPromote+`"]`)
	tab.Keys(strings.Repeat(kb.Tab, 4))
	tab.Expect(focusedOn, "Cancel promotion")
	tab.Keys(kb.ArrowUp + kb.ArrowUp + kb.Enter)
	expectPosition(t, tab, "2R5/8/8/8/7k/8/8/K7 b - - 0 1")
	tab.Expect(`[`+moveField+`, `+focusedOn+`]`, `["","Move"]`)
}

func TestDialogsHoldAndReturnTheFocus(t *testing.T) {
	t.Parallel()
	tab := home(t)
	for _, opener := range []string{"Help", "Menu", "New game", "Resign"} {
		tabTo(t, tab, opener)
		tab.Keys(kb.Enter)
		tab.Wait(`$("dialog[open]")?.contains(board.shadowRoot.activeElement)`)
		tab.Do(`$("dialog button").focus(); $(".entry input").focus()`)
		tab.Expect(focusedOn, "Close")
		tab.Keys(kb.Tab)
		tab.Wait(`$("dialog").contains(board.shadowRoot.activeElement) && ` + focusIsVisible)
		tab.Keys(kb.Tab, kb.ModifierShift)
		tab.Keys("f" + kb.Escape)
		tab.Expect(`[$("dialog").children.length, `+focusedOn+`, `+whiteIsBelow+`]`, `[0,"`+opener+`",true]`)
	}

	tab.Keys("?")
	tab.Expect(openDialog, "Keyboard shortcuts")
	tab.ClickAt(harness.Point{X: 5, Y: 5})
	tab.Expect(openDialog, "none")

	// One dialog may lead to another, and the control that opened it may be gone when it closes.
	choose(tab, "Settings")
	tab.Expect(openDialog, "Settings")
	tab.Keys(kb.Escape)
	tab.Expect(focusedOn, "Menu")
	tab.Press("Resign")
	tab.Press("Resign")
	tab.Expect(focusedOn, "Review")
}

func TestAFocusThatLosesItsControlStaysNearby(t *testing.T) {
	t.Parallel()
	tab := home(t)
	tab.Fill("Move", "N")
	tab.Keys(kb.Escape + kb.Escape)
	tab.Expect(focusedOn, "Moves")

	tab.Press("New game")
	tab.Press("Two players")
	tab.Press("Custom")
	tab.Fill("Minutes", "5+3")
	tab.Keys(kb.Enter)
	tab.Expect(`[`+openDialog+`, $(".clock")?.textContent]`, `["none","5:00"]`)

	load(tab, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#")
	review(tab, "Review")
	tab.Press("Flip board")
	tab.Press("Retry my mistakes")
	tab.Wait(`$(".square:focus")`)
}

func TestTheFocusIsBroughtIntoSight(t *testing.T) {
	t.Parallel()
	const inSight = `((e, { x, y, height } = e.getBoundingClientRect()) => e.contains(board.shadowRoot.elementFromPoint(x + 9, y + height / 2)))
		(board.shadowRoot.activeElement)`
	tab := embed(t, twoPeople+`<div style="height: 100vh"></div>`)
	tab.Resize(600, 300) // a small window at 200% zoom
	tab.Keys(kb.Tab)
	hold(tab, "m", 0)
	tab.Expect(`[`+focusedOn+`, `+inSight+`]`, `["Move",true]`)
	tab.Keys(kb.Escape + "g" + strings.Repeat(kb.ArrowUp, 6))
	tab.Expect(`[`+focusedOn+`, `+inSight+`]`, `["e8, black king",true]`)

	choose(tab, "Help")
	tab.Press("Keyboard shortcuts")
	tab.Expect(`[`+openDialog+`, $("dialog").scrollTop]`, `["Keyboard shortcuts",0]`)
}

// focusIsVisible allows for a control that is hidden, and outlined by way of its label.
const focusIsVisible = `((e) => [e, e.closest("label") ?? e].some((e) => getComputedStyle(e).outlineStyle !== "none"))(board.shadowRoot.activeElement)`

// tabTo presses Tab until the control with that name has the focus.
func tabTo(t *testing.T, tab *harness.Tab, name string) {
	t.Helper()
	tab.Frame()
	var passed []string
	for range 60 {
		at := tab.String(focusedOn)
		if at == name {
			return
		}
		passed = append(passed, at)
		tab.Keys(kb.Tab)
	}
	t.Fatalf("Tab never reached %q, only %q", name, passed)
}

// hold presses a key until it repeats that many times. Unlike Tab.Keys, and like a
// keyboard, it types nothing when the page has taken the key for itself.
func hold(tab *harness.Tab, key string, repeats int) {
	known := kb.Keys[rune(key[0])]
	event := input.DispatchKeyEventParams{Type: "keyDown", Key: known.Key, Text: key, WindowsVirtualKeyCode: known.Windows}
	for i := range 1 + repeats {
		event.AutoRepeat = new(i > 0)
		harness.Call(tab, input.DispatchKeyEvent, event)
		tab.Frame()
	}
	harness.Call(tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyUp", Key: known.Key})
}

// expectSaid waits for an announcement. Any made within the same frame come before it.
func expectSaid(t *testing.T, tab *harness.Tab, text string) {
	t.Helper()
	tab.Expect(announced+`.endsWith(`+harness.Quote(text)+`) || `+announced, "true")
}
