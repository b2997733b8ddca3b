package scenario

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/ai/uci"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/opening/compile"
	"github.com/tabiya/tabiya/wasm/internal/settings"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

func TestPersonMatesTheComputer(t *testing.T) {
	e := embed(t, "level=800")
	equal(t, "workers before the first move", len(e.tab.Workers()), 0)
	e.script("e5 Nc6 Nf6")
	e.press("e2 e4")
	equal(t, "the status", e.status(), "The computer is thinking…")
	e.wait(aWhile)
	e.play("Bc4 Qh5 Qxf7")

	e.wantOutcome(chess.WhiteWins, chess.Checkmate)
	equal(t, "the status", e.status(), "White wins by checkmate.")
	equal(t, "the names", e.name(chess.White)+", "+e.name(chess.Black), "You, Computer 800")
	equal(t, "the last move event", e.moved[6], e.node())
	equal(t, "game-over events", len(e.ended), 1)
	equal(t, "the last sound", e.tab.sounds[len(e.tab.sounds)-1], voice.SoundEnd)
	contains(t, "the engine's orders", strings.Join(e.tab.Engine.Heard, "\n"), "setoption name UCI_Elo value 800")
	_, err := e.move("Ke7")
	wantError(t, err, "the game is over")
}

func TestComputerHasWhite(t *testing.T) {
	e := embed(t, "white=computer", "black=human")
	e.script("d4")
	e.wait(aWhile)
	e.wantMoves("d4")
	equal(t, "the orientation", e.Env.Orientation(), chess.Black)
	equal(t, "CanUndo before the person has moved", e.offers("play.take-back"), false)
}

func TestTwoPeopleWithATurningBoard(t *testing.T) {
	e := embed(t)
	e.choose(match.Terms{Seats: [2]match.Seat{match.Person, match.Person}, Level: 1200, TurnBoard: true})
	e.play("e4")
	equal(t, "the orientation", e.Env.Orientation(), chess.Black)
	e.click("board.flip")
	e = e.remount()
	equal(t, "the orientation after a flip", e.Env.Orientation(), chess.White)
	e.play("e5")
	e.undo()
	e.wantMoves("e4")
	e.resign()
	e.wantOutcome(chess.WhiteWins, chess.Resignation)
	equal(t, "workers", len(e.tab.Workers()), 0)
}

func TestComputersPlayToTheEndAndCanBePaused(t *testing.T) {
	e := embed(t, "white=computer")
	e.wait(aWhile)
	e.click("play.pause")
	moves := len(e.moved)
	e.wait(time.Minute)
	equal(t, "moves while paused", len(e.moved), moves)
	e.click("play.resume")
	e.waitUntil("the game is over", func() bool { return e.Env.Scene().Outcome.Over() })
	equal(t, "timers", e.tab.Timers(), 0)
	e.wantNoErrors()
}

func TestRealEnginePlaysHintsAndReviews(t *testing.T) {
	e := embed(t, "level=1600", "variant=chess960")
	var pending []string
	e.tab.Engine.Serve = func(line string) []string {
		// Each search is a session of its own, cut down to keep the test quick.
		if strings.HasPrefix(line, "go") {
			line = "go depth 3"
		} else if pending = append(pending, line); line != "uci" {
			return nil
		}
		var out strings.Builder
		if err := uci.Run(strings.NewReader(strings.Join(append(pending[1:], line), "\n")+"\n"), &out); err != nil {
			t.Fatal(err)
		}
		if strings.Count(out.String(), "info string") > strings.Count(out.String(), "info string manner") {
			t.Errorf("the engine complains:\n%s", out.String())
		}
		return strings.Split(out.String(), "\n")
	}
	for range 3 {
		e.click("play.hint")
		e.click("play.hint")
		e.wait(time.Second)
		e.play(strings.TrimSuffix(strings.TrimPrefix(e.status(), "Hint: play "), "."))
	}
	equal(t, "moves", len(e.moved), 6)
	e.review()
	equal(t, "whether the review is done", e.job().Done(), true)
	e.wantNoErrors()
}

func TestRepliesToAnEarlierPositionAreDropped(t *testing.T) {
	// The reply is caught while the worker loads, searches, and while the computer pauses.
	for _, delay := range []time.Duration{-1, 10 * time.Millisecond, 100 * time.Millisecond} {
		for name, change := range map[string]func(*element){"take-back": (*element).undo, "new game": (*element).newGame} {
			t.Run(fmt.Sprint(name, " after ", delay), func(t *testing.T) {
				e := embed(t)
				e.enter("e4")
				e.wait(delay)
				change(e)
				e.wait(aWhile)
				e.wantMoves("")
				e.script("d5")
				e.play("d4")
				e.wantMoves("d4 d5")
			})
		}
	}
}

func TestTakeBackReturnsToThePersonsTurn(t *testing.T) {
	e := embed(t)
	e.script("e5 Qh4")
	e.play("f3 g4")
	e.wantOutcome(chess.BlackWins, chess.Checkmate)
	e.undo()
	equal(t, "the game", e.movetext(), "1. f3 e5 *")
	equal(t, "the status", e.status(), "Your move.")
}

func TestLookingBackDoesNotStopTheGame(t *testing.T) {
	e := embed(t)
	e.script("e5")
	e.enter("e4")
	e.goTo(-5)
	e.wait(aWhile)
	equal(t, "the position shown", e.fen(), startFEN)
	e.press("d2 d4")
	_, err := e.move("d4")
	wantError(t, err, "an earlier position is shown")
	e.goTo(99)
	e.wantMoves("e4 e5")
	equal(t, "AtEnd", e.Env.Session().AtEnd(), true)
}

func TestRematchSwapsColoursAndKeepsTheStart(t *testing.T) {
	e := embed(t, "variant=chess960")
	start := e.fen()
	e.resign()
	e.click("play.rematch")
	equal(t, "the start", e.fen(), start)
	equal(t, "the orientation", e.Env.Orientation(), chess.Black)
	equal(t, "Thinking", e.thinking(), true)
}

func TestRandomColourGivesBoth(t *testing.T) {
	e := embed(t)
	seen := map[chess.Color]bool{}
	for range 20 {
		e.choose(match.Terms{Seats: [2]match.Seat{match.Person, match.Computer}, Level: 800, RandomColor: true})
		seen[e.Env.Orientation()] = true
	}
	equal(t, "colours seen", len(seen), 2)
}

func TestHintComesInTwoSteps(t *testing.T) {
	e := embed(t, "fen=6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
	e.click("play.hint")
	e.wait(time.Second)
	equal(t, "the first hint", e.status(), "Hint: move the rook on a1.")
	equal(t, "its shape", e.Env.Scene().Shapes[0], chess.Shape{From: chess.A1, To: chess.A1})
	e.click("play.hint")
	equal(t, "the second hint", e.status(), "Hint: play Ra8#.")
	equal(t, "its shape", e.Env.Scene().Shapes[0], chess.Shape{From: chess.A1, To: chess.A8})
	e.play("Ra2")
	equal(t, "shapes after the move", len(e.Env.Scene().Shapes), 0)
}

func TestDrawOffersAreAnsweredOnTheirMerits(t *testing.T) {
	for _, test := range []struct{ name, fen, refusal string }{
		{"level, early", startFEN, "plenty to play for"},
		{"level, late", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 45", ""},
		{"a level ending", "r3k3/8/8/8/8/8/8/1R2K3 w - - 0 1", ""},
		{"losing", "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", ""},
		{"winning", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 45", "likes the position"},
	} {
		t.Run(test.name, func(t *testing.T) {
			e := embed(t, "fen="+test.fen)
			e.click("play.offer-draw")
			e.wait(time.Second)
			e.wantNotice(test.refusal)
			equal(t, "whether it is drawn", e.Env.Scene().Outcome.Reason == chess.Agreement, test.refusal == "")
		})
	}
}

func TestTwoPeopleAgreeADraw(t *testing.T) {
	e := embed(t, "black=human")
	e.click("play.offer-draw")
	equal(t, "the dialog", e.dialog(), "Draw?")
	e.click("play.draw-yes")
	e.wantOutcome(chess.Draw, chess.Agreement)
	equal(t, "the dialog", e.dialog(), "")
}

func TestRepetitionAndFiftyMoves(t *testing.T) {
	const almost = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"
	byHand := func(t *testing.T) *element {
		e := embed(t, "black=human")
		e.adjust(func(s *settings.Settings) { s.ClaimByHand = true })
		equal(t, "CanClaim at the start", e.offers("play.claim-draw"), false)
		return e
	}
	t.Run("at once", func(t *testing.T) {
		e := embed(t, "black=human")
		e.play(almost + " Ng8")
		e.wantOutcome(chess.Draw, chess.ThreefoldRepetition)
		e = embed(t, "fen=4k3/8/8/8/8/8/8/R3K3 w - - 99 80")
		e.play("Ra2")
		e.wantOutcome(chess.Draw, chess.FiftyMoves)
	})
	t.Run("by announcing the move", func(t *testing.T) {
		e := byHand(t)
		e.play(almost)
		e.click("play.claim-draw")
		e.wantMoves(almost + " Ng8")
		e.wantOutcome(chess.Draw, chess.ThreefoldRepetition)
	})
	t.Run("unclaimed", func(t *testing.T) {
		e := byHand(t)
		e.play(almost + " Ng8 " + almost + " Ng8")
		e.wantOutcome(chess.Draw, chess.FivefoldRepetition)
	})
}

func TestOpeningIsNamed(t *testing.T) {
	table, err := compile.Table()
	if err != nil {
		t.Fatal(err)
	}
	e := embed(t, "black=human")
	e.tab.Files["openings.bin"] = string(table)
	e.play("e4 c5")
	e.wait(time.Second)
	contains(t, "the opening", e.Env.Openings.Name(e.node()), "Sicilian")
}

func TestABoardThatStoresNothingPromisesToKeepNothing(t *testing.T) {
	e := embed(t, "black=human")
	e.play("f3 e5 g4 Qh4")
	e.undo()
	e.wantMoves("f3 e5 g4")
	equal(t, "the notice", e.notice(), "")
}
