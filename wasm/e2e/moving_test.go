package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

const aboutToPromote = "8/2P5/8/8/7k/8/8/K7 w - - 0 1"

func TestAMateByClickAndDrag(t *testing.T) {
	t.Parallel()
	tab := embed(t, twoPeople)
	tab.Click("e2")
	tab.Expect(squaresWith("[aria-selected]"), "e2")
	tab.Expect(squaresWith(".target"), "e3 e4")
	tab.Click("e4")
	tab.Expect(squaresWith(".last"), "e2 e4")
	tab.Drag("e7", "e5")
	expectPosition(t, tab, afterE4E5)

	tab.Play("f1c4 b8c6 d1h5 g8f6")
	tab.Drag("h5", "f7")
	expectPosition(t, tab, "r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4")
	tab.Expect(status, "White wins by checkmate.")
	tab.Expect(squaresWith(".in-check"), "e8")
	tab.Expect(`$(".bottom .material").ariaLabel`, "Captured: pawn")
	tab.Expect(moveList, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#")

	tab.Press("e5")
	expectPosition(t, tab, afterE4E5)
	tab.Press("Flip board")
	tab.Press("Previous move")
	tab.Expect(whiteIsBelow, "false")
	expectPosition(t, tab, afterE4)
}

func TestCastlingAndEnPassant(t *testing.T) {
	t.Parallel()
	const rooks = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
	tab := embed(t, twoPeople)
	for _, c := range []struct{ from, clicked, dragged, want string }{
		{rooks, "e1g1", "e8c8", "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2"},
		{rooks, "e1a1", "e8h8", "r4rk1/8/8/8/8/8/8/2KR3R w - - 2 2"},
		{"4k3/8/8/8/3p4/8/4P3/4K3 w - - 0 1", "e2e4", "d4e3", "4k3/8/8/8/8/4p3/8/4K3 w - - 0 2"},
		// In Chess960 the king goes onto its rook, even where it then stays put.
		{"1rk4r/8/8/8/8/8/8/R4KR1 w GAhb - 0 1", "f1g1", "c8b8", "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2"},
	} {
		load(tab, c.from)
		tab.Play(c.clicked)
		tab.Drag(c.dragged[:2], c.dragged[2:])
		expectPosition(t, tab, c.want)
	}
}

func TestUnderPromotionAndCancellingIt(t *testing.T) {
	t.Parallel()
	tab := embed(t, `<tabiya-board black="human" fen="`+aboutToPromote+`"></tabiya-board>`)
	for _, cancel := range []func(){
		func() { tab.Press("Cancel promotion") },
		func() { tab.Click("h1") },
		func() { tab.Keys(kb.Escape) },
	} {
		tab.Play("c7c8")
		tab.Expect(`$$(".promotion button").map((b) => b.ariaLabel).join()`, "Queen,Knight,Rook,Bishop,Cancel promotion")
		cancel()
		tab.Wait(`!$(".promotion")`)
		expectPosition(t, tab, aboutToPromote)
	}
	tab.Drag("c7", "c8")
	tab.Press("Knight")
	expectPosition(t, tab, "2N5/8/8/8/7k/8/8/K7 b - - 0 1")
}

func TestADraggedPieceFollowsMouseAndPen(t *testing.T) {
	t.Parallel()
	tab := embed(t, twoPeople)
	pen := tab.Mouse()
	pen.Type = "pen"
	for _, pointer := range []*harness.Pointer{tab.Mouse(), pen} {
		load(tab, startFEN)
		// Neither an illegal square nor the world beyond the board takes the piece.
		for _, astray := range []harness.Point{tab.Square("e5"), tab.Find(".status")} {
			pointer.Down(tab.Square("e2"))
			pointer.Move(astray)
			tab.Wait(`(({ x, y, width, height }, at) => width > 0 && Math.hypot(x + width / 2 - at.x, y + height / 2 - at.y) < 2)
				($(".held").getBoundingClientRect(), ` + harness.Quote(astray) + `)`)
			pointer.Up(astray)
			tab.Wait(`$(".held").offsetWidth === 0`)
			expectPosition(t, tab, startFEN)
		}

		pointer.Drag(tab.Square("e2"), tab.Square("e4"))
		for _, square := range []string{"e7", "e5"} {
			pointer.Down(tab.Square(square))
			pointer.Up(tab.Square(square))
		}
		expectPosition(t, tab, afterE4E5)
	}
}

func TestPiecesGlideUnlessMotionIsReduced(t *testing.T) {
	t.Parallel()
	tab := embed(t, twoPeople)
	tab.Do(`window.glides = 0; $(".board").addEventListener("transitionrun", () => glides++)`)
	tab.Play("e2e4")
	expectPosition(t, tab, afterE4)
	tab.Expect(`glides`, "1")

	tab.Media("prefers-reduced-motion: reduce")
	tab.Play("e7e5")
	expectPosition(t, tab, afterE4E5)
	tab.Frame()
	tab.Expect(`glides`, "1")
}

func TestClicksFindTheirSquareAfterThePageShifts(t *testing.T) {
	t.Parallel()
	const shift = `board.insertAdjacentHTML("beforebegin", '<div style="height: ' + $(".square").offsetHeight + 'px"></div>')`
	tab := embed(t, twoPeople)
	tab.Click("g1", "g1")
	tab.Do(shift)
	tab.Click("d2", "d4")
	expectPosition(t, tab, "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1")

	mouse := tab.Mouse()
	mouse.Down(tab.Square("d7"))
	tab.Do(shift)
	mouse.Move(tab.Square("d5"))
	mouse.Up(tab.Square("d5"))
	tab.Expect(moveList, "d4 d5")
}
