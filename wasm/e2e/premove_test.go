package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/input"
)

func TestPremovesQueueUpAndARightClickDropsThem(t *testing.T) {
	t.Parallel()
	tab := againstPuppet(t, "")
	tab.Play("e2e4 g1f3")
	tab.Drag("f1", "c4")
	tab.Expect(squaresWith(".premove"), "c4 f1 f3 g1")
	reply(tab, "e5")
	tab.Expect(squaresWith(".premove"), "c4 f1")
	reply(tab, "Nc6")
	tab.Expect(moveList, "e4 e5 Nf3 Nc6 Bc4")

	tab.Play("e1g1")
	tab.Expect(squaresWith(".premove"), "e1 g1")
	mouse := tab.Mouse()
	mouse.Button = input.MouseButtonRight
	mouse.Drag(tab.Square("a5"), tab.Square("a5"))
	tab.Expect(squaresWith(".premove"), "")
	reply(tab, "Bc5")
	expectPosition(t, tab, "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4")
}

func TestATakeBackDuringTheThinkDropsThePremove(t *testing.T) {
	t.Parallel()
	tab := againstPuppet(t, "")
	tab.Play("d2d4 c2c4")
	tab.Expect(squaresWith(".premove"), "c2 c4")
	tab.Find(".top .thinking")
	tab.Press("Take back")
	tab.Expect(status, "Your move.")
	tab.Wait(`!$(".thinking")`)
	expectPosition(t, tab, startFEN)

	tab.Play("e2e4")
	reply(tab, "e5")
	expectPosition(t, tab, afterE4E5)
}

func TestARookOffTheBackRankGivesNoCastlingPremove(t *testing.T) {
	t.Parallel()
	tab := againstPuppet(t, `fen="4k3/8/8/8/8/7R/8/4K3 b - - 0 1"`)
	for _, corner := range []string{"g1", "h1"} {
		tab.Click("e1")
		tab.Expect(squaresWith(".target"), "d1 d2 e2 f1 f2")
		tab.Click(corner)
		tab.Expect(squaresWith(":is(.target, .premove)"), "")
	}
	reply(tab, "Kd7")
	expectPosition(t, tab, "8/3k4/8/8/8/7R/8/4K3 w - - 1 2")
}

func TestAReplyLeavesAPremovesPromotionOpen(t *testing.T) {
	t.Parallel()
	tab := againstPuppet(t, `fen="8/2P5/8/8/7k/8/8/K7 b - - 0 1"`)
	tab.Play("c7c8")
	tab.Find(".promotion")
	reply(tab, "Kg4")
	tab.Press("Rook")
	expectPosition(t, tab, "2R5/8/8/8/6k1/8/8/K7 b - - 0 2")
}

func TestAReplyLeavesAPieceInTheHand(t *testing.T) {
	t.Parallel()
	tab := againstPuppet(t, "")
	tab.Play("e2e4")
	mouse := tab.Mouse()
	mouse.Down(tab.Square("g1"))
	mouse.Move(tab.Square("f3"))
	reply(tab, "e5")
	mouse.Up(tab.Square("f3"))
	tab.Expect(moveList, "e4 e5 Nf3")
}
