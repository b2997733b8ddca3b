package scenario

import (
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

func TestClocksStartOnceBothSidesHaveMoved(t *testing.T) {
	e := embed(t, "black=human", "clock=1+2")
	for _, move := range []string{"e4", "e5", "Nf3"} {
		e.wait(10 * time.Second)
		e.play(move)
	}
	e.wait(time.Second)
	equal(t, "White's time", e.left(chess.White), 52*time.Second)
	equal(t, "Black's time", e.left(chess.Black), 59*time.Second)
	contains(t, "the PGN", e.pgn(), `[TimeControl "60+2"]`)
	contains(t, "the moves", e.movetext(), "2. Nf3 {[%clk 0:00:52]}")
	e.draw()
	e.key("c")
	equal(t, "the announcement", e.speech(), "White has 52 seconds. Black has 59 seconds.")
}

func TestLowTimeIsAnnouncedOnceAndThenTheFlagFalls(t *testing.T) {
	e := embed(t, "clock=1+0")
	e.play("e4")
	e.tab.sounds = nil
	e.draw()
	e.wait(59 * time.Second)
	contains(t, "the announcement", e.speech(), "White is low on time")
	e.wait(time.Second + time.Millisecond)
	e.wantOutcome(chess.BlackWins, chess.Timeout)
	e.wantSounds(voice.SoundLowTime, voice.SoundEnd)
	equal(t, "timers", e.tab.Timers(), 0)
}

func TestFlagFallsInAHiddenTab(t *testing.T) {
	e := embed(t, "black=human", "clock=1+0")
	e.play("e4 e5")
	e.hide(true)
	e.tab.Sleep(2 * time.Minute)
	_, err := e.move("Nf3")
	wantError(t, err, "the game is over")
	e.wantOutcome(chess.BlackWins, chess.Timeout)
}

func TestFlagAgainstABareKingIsADraw(t *testing.T) {
	e := embed(t, "black=human", "clock=0.1+0", "fen=4k3/8/8/8/8/8/8/Q3K3 w - - 0 1")
	e.play("Qa2 Ke7")
	e.wait(7 * time.Second)
	e.wantOutcome(chess.Draw, chess.Timeout)
}

func TestTakeBackGivesTheTimeBack(t *testing.T) {
	e := embed(t, "black=human", "clock=1+0")
	e.play("e4 e5")
	e.wait(5 * time.Second)
	e.play("Nf3 Nc6")
	e.wait(20 * time.Second)
	e.play("Bb5")
	e.undo()
	equal(t, "White's time", e.left(chess.White), 55*time.Second)
}

func TestClockStandsStillOffTheBoard(t *testing.T) {
	e := embed(t, "black=human", "clock=1+0")
	e.play("e4 e5")
	e.wait(5 * time.Second)
	e.menu("analysis.place")
	e.wait(time.Minute)
	e.play("Nf3")
	e.wait(time.Minute)
	e.click("board.resume")
	e.wait(time.Second)
	equal(t, "White's time", e.left(chess.White), 54*time.Second)
}

func TestPremoveEarnsItsIncrement(t *testing.T) {
	e := embed(t, "clock=1+5")
	e.script("e5 Nc6")
	e.play("e4")
	e.enter("Nf3")
	before := e.left(chess.White)
	e.press("f1 c4")
	e.waitUntil("the premove is played", func() bool { return len(e.moved) >= 5 })
	equal(t, "White's time", e.left(chess.White), before+5*time.Second)
}

func TestAnyEngineIsSentTheClocks(t *testing.T) {
	e := embed(t, "level=max", "clock=1+2")
	e.tab.Engine.Options = []string{} // none of ours
	e.play("e4")
	e.wait(5 * time.Second)
	e.play("Nf3")
	if heard := e.heard(); !strings.Contains(heard, "go movetime 1500\n") || !strings.Contains(heard, " btime 60000 winc 2000 binc 2000\n") ||
		!strings.Contains(heard, "go wtime 5") {
		t.Errorf("before and after the clocks start, the engine is told\n%s", heard)
	}
	e.wait(10 * time.Second)
	if strings.Contains(e.heard(), "stop") {
		t.Error("an engine that has answered is told to stop")
	}
}

func TestComputerThinksWithinItsTime(t *testing.T) {
	e := embed(t, "level=max", "clock=0.1+0")
	e.play("e4")
	e.tab.Engine.Delay = time.Hour
	e.enter("Nf3")
	e.wait(1300 * time.Millisecond)
	if e.thinking() || e.left(chess.Black) < 4700*time.Millisecond {
		t.Errorf("with six seconds for the game, it has %v left; thinking: %v", e.left(chess.Black), e.thinking())
	}
}

func TestASlowDeviceIsNotChargedToTheComputer(t *testing.T) {
	for name, delay := range map[string]func(e *element){
		"the device sleeps in its search": func(e *element) { e.tab.Sleep(time.Hour) },
		"the device sleeps in its pause":  func(e *element) { e.wait(50 * time.Millisecond); e.tab.Sleep(time.Hour) },
		"its worker hangs": func(e *element) {
			e.tab.Workers()[0].Crash()
			e.tab.Engine.Silent = true
			e.wait(2 * time.Minute)
			e.tab.Engine.Silent = false
		},
	} {
		t.Run(name, func(t *testing.T) {
			e := embed(t, "clock=1+0")
			e.play("e4")
			e.enter("Nf3")
			delay(e)
			e.waitUntil("it has moved", func() bool { return !e.thinking() })
			if e.Env.Scene().Outcome.Over() || e.left(chess.Black) < 50*time.Second {
				t.Errorf("the outcome is %v, with %v left", e.Env.Scene().Outcome, e.left(chess.Black))
			}
		})
	}
	t.Run("a slow engine in a scramble", func(t *testing.T) {
		e := embed(t, "white=computer", "clock=0.02+0")
		e.tab.Engine.Delay = time.Second
		e.waitUntil("the game is over", func() bool { return e.Env.Scene().Outcome.Over() })
		equal(t, "whether it ended on time", e.Env.Scene().Outcome.Reason == chess.Timeout, false)
	})
}

func TestHidingTheTabEndsTheComputersPause(t *testing.T) {
	e := embed(t, "clock=5+0")
	e.enter("e4")
	e.wait(50 * time.Millisecond)
	e.hide(true)
	equal(t, "moves", len(e.moved), 2)
}
