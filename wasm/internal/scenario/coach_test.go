package scenario

import (
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/settings"
	"github.com/tabiya/tabiya/wasm/internal/ui"
)

// warned has White leave the queen to be taken, with the coach on.
func warned(t *testing.T, markup ...string) *element {
	t.Helper()
	e := home(t, append(markup, "text=e4 d5")...)
	e.adjust(func(s *settings.Settings) { s.Coach = true })
	e.play("Qg4")
	e.wait(aWhile)
	e.wantMoves("e4 d5 Qg4")
	return e
}

func TestTheCoachHintsThenTellsAndOffersTheMoveBack(t *testing.T) {
	e := warned(t)
	equal(t, "the status", e.status(), "Wait: Qg4 is a blunder.")
	contains(t, "the clue", e.speech(), "What can your opponent take now?")
	equal(t, "whether the answer shows", strings.Contains(e.draw().Content(), "Bxg4") || len(e.Env.Scene().Shapes) > 0, false)

	e.click("coach.tell")
	contains(t, "the reason", e.draw().Content(), "Bxg4 wins it")
	equal(t, "its arrow", e.Env.Scene().Shapes[0], chess.Shape{From: chess.C8, To: chess.G4, Brush: chess.Red})

	e.click("coach.take-back")
	e.frame.Fire("coach.take-back", 0, ui.Event{}) // the second of a double click
	e.wantMoves("e4 d5")
	e.play("exd5")
	e.wantMoves("e4 d5 exd5 Qxd5")
}

func TestTheCoachWaitsWithTheClocksStoppedAndAfterAReload(t *testing.T) {
	e := warned(t, "clock=5+0")
	left := e.left(chess.Black)
	e.wait(time.Minute)
	equal(t, "the computer's time", e.left(chess.Black), left)

	e = e.reload()
	e.wait(aWhile)
	e.click("coach.play-on")
	e.wait(time.Minute)
	e.wantMoves("e4 d5 Qg4 Bxg4")
}

func TestTurningTheCoachOffLetsTheGameGoOn(t *testing.T) {
	e := warned(t)
	e.adjust(func(s *settings.Settings) { s.Coach = false })
	e.wait(time.Minute)
	e.wantMoves("e4 d5 Qg4 Bxg4")
}

func TestTheCoachKeepsOutOfAGameBetweenPeople(t *testing.T) {
	e := home(t, "black=human")
	e.adjust(func(s *settings.Settings) { s.Coach = true })
	e.play("e4 d5 Qg4")
	e.wait(aWhile)
	equal(t, "the warning", e.offers("coach.take-back"), false)
}

func TestAHintCanSayWhy(t *testing.T) {
	e := home(t, "fen=4k3/8/8/3b4/8/8/8/3RK3 w - - 0 1")
	e.click("play.hint")
	e.wait(time.Second)
	e.click("play.hint-why")
	contains(t, "the reason", e.draw().Content(), "There is a capture that wins material.")
}
