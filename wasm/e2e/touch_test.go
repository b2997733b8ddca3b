package e2e

import (
	"testing"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

// onAPhone opens a board in a page that is long enough to scroll.
func onAPhone(t *testing.T) *harness.Tab {
	t.Helper()
	site, tab := browser.NewSite(), browser.NewTab(t)
	tab.Phone(320, 568)
	tab.Open(site.Page(site.Script() + twoPeople + `<div style="height: 300vh"></div>`))
	return tab
}

func TestADragNeverScrollsAndASwipeDoes(t *testing.T) {
	t.Parallel()
	tab := onAPhone(t)
	tab.Swipe(tab.Square("e2"), tab.Square("e4"))
	expectPosition(t, tab, afterE4)
	tab.Tap("e7", "e5")
	expectPosition(t, tab, afterE4E5)
	tab.Expect(`scrollY`, "0")

	// This starts on a square that the knight could go to.
	tab.Tap("g1")
	tab.Swipe(tab.Square("f3"), tab.Square("f7"))
	tab.Wait(`scrollY > 0`)
	expectPosition(t, tab, afterE4E5)
}

func TestASecondFingerOrACancelledTouchPutsThePieceBack(t *testing.T) {
	t.Parallel()
	tab := onAPhone(t)
	e2, e4, b6 := tab.Square("e2"), tab.Square("e4"), tab.Square("b6")
	for _, interrupt := range []func(){
		func() { tab.Touch("touchCancel") },
		func() {
			tab.Touch("touchStart", e4, b6)
			tab.Touch("touchEnd")
		},
	} {
		tab.Touch("touchStart", e2)
		tab.Touch("touchMove", e4)
		tab.Find(".held .piece:not(.absent)")
		interrupt()
		tab.Expect(`$$(".held .piece:not(.absent), .lifted, .hover.shown, [aria-selected]").length`, "0")
		expectPosition(t, tab, startFEN)
	}
	tab.Swipe(e2, e4)
	expectPosition(t, tab, afterE4)
}

// A tap ends in a click on whatever is under the finger by then, and the queen is drawn just there.
func TestTheTapThatOpensAPromotionDoesNotChoose(t *testing.T) {
	t.Parallel()
	tab := onAPhone(t)
	load(tab, aboutToPromote)
	tab.Tap("c7")
	tab.Expect(squaresWith(".target"), "c8")
	tab.Frame()
	// The next frame is made to fall between the finger's lifting and the click.
	tab.Do(`const frame = requestAnimationFrame, due = [];
		requestAnimationFrame = (draw) => due.push(draw);
		addEventListener("pointerup", () => {
			requestAnimationFrame = frame;
			for (const draw of due.splice(0)) draw(performance.now());
		});
		addEventListener("click", (event) => (window.clicked = event.composedPath()[0].closest("button")?.ariaLabel))`)
	tab.Tap("c8")
	tab.Expect(`window.clicked`, "Queen")
	tab.Expect(`board.fen`, aboutToPromote)
	tab.TapAt(tab.Control("Rook"))
	expectPosition(t, tab, "2R5/8/8/8/7k/8/8/K7 b - - 0 1")
}
