package scenario

import (
	"fmt"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/settings"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

const promotionFEN = "fen=8/2P5/8/8/7k/8/8/K7 w - - 0 1"

func TestPressingAndDropping(t *testing.T) {
	e := embed(t, "black=human")
	e.press("e7")
	equal(t, "the selection on the wrong side", e.look().Selected, chess.NoSquare)
	e.press("e2 e5")
	e.press("g1 b1")
	equal(t, "the selection after a change of mind", e.look().Selected, chess.B1)
	e.drop(chess.NoSquare)
	equal(t, "the position", e.fen(), startFEN)
	e.press("b1")
	e.drop(chess.C3)
	e.wantMoves("Nc3")
}

func TestPromotionIsChosenOrCancelled(t *testing.T) {
	e := embed(t, "black=human", promotionFEN)
	e.press("c7 c8")
	e.key("Escape")
	e.promote(chess.Queen)
	e.wantMoves("")
	e.press("c7 c8")
	e.promote(chess.Rook)
	e.wantMoves("c8=R")

	e.undo()
	e.adjust(func(s *settings.Settings) { s.AutoQueen = true })
	e.press("c7 c8")
	e.wantMoves("c8=Q")
}

func TestPremovesArePlayedInTurn(t *testing.T) {
	e := embed(t)
	e.script("d5 Qxd5 Qa5")
	e.enter("e4")
	e.press("e4 d5 b1 c3")
	equal(t, "what is drawn on c3", e.look().Pieces[chess.C3], chess.NewPiece(chess.White, chess.Knight))
	e.wait(3 * aWhile)
	e.wantMoves("e4 d5 exd5 Qxd5 Nc3 Qa5")
}

func TestIllegalPremoveTakesTheRestWithIt(t *testing.T) {
	e := embed(t)
	e.script("e5")
	e.enter("e4")
	e.press("e4 e5 g1 f3")
	e.wait(aWhile)
	e.wantMoves("e4 e5")
	equal(t, "premoves", len(e.Env.Scene().Mover.Premoves), 0)
}

func TestPremoveMayRecapture(t *testing.T) {
	e := embed(t, "fen=3rk3/8/8/8/3N4/2P5/8/4K3 b - - 0 1")
	e.script("Rxd4")
	e.press("c3 d4")
	e.waitUntil("the premove is played", func() bool { return len(e.moved) >= 2 })
	e.wantMoves("Rxd4 cxd4")
}

func TestPremoveDoesNotSurviveATakeBack(t *testing.T) {
	e := embed(t)
	e.press("d2 d4 c2 c4")
	equal(t, "premoves", len(e.Env.Scene().Mover.Premoves), 1)
	e.undo()
	e.wait(aWhile)
	equal(t, "the position", e.fen(), startFEN)
}

func TestNoCastlingPremoveWithoutItsRook(t *testing.T) {
	e := embed(t, "fen=4k3/8/8/8/8/7R/8/4K3 b - - 0 1")
	e.press("e1 g1 e1 h1")
	equal(t, "premoves", len(e.Env.Scene().Mover.Premoves), 0)
}

func TestReplyLeavesAPremovesPromotionOpen(t *testing.T) {
	e := embed(t, "fen=8/2P5/8/8/7k/8/8/K7 b - - 0 1")
	e.script("Kg4")
	e.press("c7 c8")
	e.wait(aWhile)
	e.promote(chess.Rook)
	equal(t, "the position", e.fen(), "2R5/8/8/8/6k1/8/8/K7 b - - 0 2")
}

func TestTypedMoves(t *testing.T) {
	for _, test := range []struct{ mode, fen, text, played, refusal string }{
		{"play", startFEN, "nf3", "Nf3", ""},
		{"play", startFEN, " e2e4 ", "e4", ""},
		{"play", "4k3/8/8/b7/8/2N5/8/4K1N1 w - - 0 1", "Ne2", "Ne2", ""},
		{"play", startFEN, "Be5", "", "bishop"},
		{"play", startFEN, "<b>", "", "<b>"},
		{"play", startFEN, "--", "", "only in analysis"},
		{"play", "4k3/8/8/8/8/8/8/R3K3 b - - 0 1", "Kd7", "", "not your move"},
		{"analysis", startFEN, "--", "--", ""},
		{"analysis", "4k3/4r3/8/8/8/8/8/4K3 w - - 0 1", "--", "", "in check"},
		{"editor", startFEN, "e4", "", "in the editor"},
	} {
		t.Run(test.mode+" "+test.text, func(t *testing.T) {
			e := embed(t, "mode="+test.mode, "fen="+test.fen)
			e.enter(test.text)
			e.wantMoves(test.played)
			contains(t, "the refusal", e.refusal(), test.refusal)
			equal(t, "whether the text stays in the field", e.Entry.Text != "", test.refusal != "")
		})
	}
}

func TestTypedPromotionAsksForItsPiece(t *testing.T) {
	for _, text := range []string{"c7c8", "c8", "c8!?"} {
		e := embed(t, "mode=analysis", promotionFEN)
		e.click("analysis.draw")
		e.enter(text)
		e.promote(chess.Rook)
		equal(t, "the position after "+text, e.fen(), "2R5/8/8/8/7k/8/8/K7 b - - 0 1")
	}
}

func TestTypingCompletes(t *testing.T) {
	e := embed(t)
	e.fill("board.move", "nf")
	equal(t, "the completions", fmt.Sprint(e.Entry.Completions(e.Env.Scene())), "[Nf3]")
}

func TestMovesAreAnnounced(t *testing.T) {
	e := embed(t, "black=human")
	e.play("e4 d5")
	e.draw()
	e.play("Bb5")
	equal(t, "the announcement", e.speech(), "White bishop f1 to b5, check.")
	e.adjust(func(s *settings.Settings) { s.Sound = false })
	e.play("c6")
	e.wantSounds(voice.SoundMove, voice.SoundMove, voice.SoundCheck)
}
