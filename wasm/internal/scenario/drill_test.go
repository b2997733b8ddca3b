package scenario

import (
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill"
)

func smotheredMate(t *testing.T) *element {
	return embed(t, "mode=puzzle", "fen=4r2k/6pp/7N/3Q4/8/8/6PP/6K1 w - - 0 1", "text=1. Qg8+ Rxg8 2. Nf7#")
}

func TestPuzzleIsSolvedAfterAWrongTry(t *testing.T) {
	e := smotheredMate(t)
	e.wantMoves("")
	e.play("Nf7")
	equal(t, "the status", e.status(), "Nf7+ is not the move.")
	_, err := e.move("Kg8")
	wantError(t, err, "not waiting for a move")
	e.undo()
	e.press("d5 g8")
	e.wait(time.Second)
	e.wantMoves("Qg8+ Rxg8")
	e.play("Nf7")
	equal(t, "the state", e.attempt().State, drill.Solved)
	e.wantOutcome(chess.WhiteWins, chess.Checkmate)
	equal(t, "workers", len(e.tab.Workers()), 0)
}

func TestPuzzleRevealsItsAnswerAndStartsOver(t *testing.T) {
	e := smotheredMate(t)
	e.play("h3")
	e.click("drill.reveal")
	e.wait(aWhile)
	equal(t, "the line", strings.Join(e.attempt().Line(), " "), "1. Qg8+ Rxg8 2. Nf7#")
	equal(t, "the state", e.attempt().State, drill.Revealed)
	e.newGame()
	equal(t, "the status", e.status(), "Find the best move for White.")
}

func TestPuzzleAcceptsAnyMate(t *testing.T) {
	e := embed(t, "mode=puzzle", "fen=rr2k3/8/8/8/8/8/5PPP/6K1 b - - 0 1", "text=1... Ra1#")
	equal(t, "the orientation", e.Env.Orientation(), chess.Black)
	e.play("Rb1")
	equal(t, "the state", e.attempt().State, drill.Solved)
}

func TestPuzzleWithoutASoundSolutionSaysSo(t *testing.T) {
	for text, cause := range map[string]string{"": "needs its solution", "1. e5": "line 1"} {
		e := embed(t, "mode=puzzle", "fen="+endingFEN, "text="+text)
		e.wantNotice(cause)
		equal(t, "errors", len(e.errors), 1)
		equal(t, "whether it offers an answer", e.offers("drill.reveal"), false)
		e.press("e2 e4")
		e.wait(aWhile)
		equal(t, "the position", e.fen(), endingFEN)
	}
}
