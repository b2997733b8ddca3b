package scenario

import (
	"testing"
)

func TestParkedGameIsNeitherLostNorDoubled(t *testing.T) {
	for name, leave := range map[string]func(e *element){
		"analysis": func(e *element) { e.menu("analysis.place"); e.play("h3"); e.undo(); settle(e); e.play("d4") },
		"import":   func(e *element) { e.open("1. e4 e5"); e.play("d4") },
		"link":     func(e *element) { e.follow(firstVersion("game", "1. e4 e5 *")); e.play("d4") },
	} {
		for way, back := range map[string]func(*element) *element{
			"directly": func(e *element) *element { return e }, "reload": (*element).reload, "remount": (*element).remount,
		} {
			t.Run(name+", "+way, func(t *testing.T) {
				e := home(t, "black=human")
				e.play("e4 e5")
				leave(e)
				e = back(e)
				equal(t, "CanResume", e.CanResume(), true)
				e.click("board.resume")
				e.play("Nf3")
				e.resign()
				equal(t, "CanResume afterwards", e.CanResume(), false)
				e.wantSaved("e4 e5 Nf3", "e4 e5 d4")
			})
		}
	}
}

func TestParkedGameSurvivesARemountWithoutStorage(t *testing.T) {
	e := embed(t, "black=human")
	e.play("e4 e5")
	e.open("1. d4")
	e = e.remount()
	e.click("board.resume")
	e.wantMoves("e4 e5")
}

func TestParkedGameCatchesUpWithAnotherTab(t *testing.T) {
	first := home(t, "black=human")
	first.play("e4")
	first.open("1. d4")
	second := first.anotherTab()
	second.play("e5")
	settle(second, first)
	first.click("board.resume")
	settle(first)
	first.play("Nf3")
	first.wantSaved("e4 e5 Nf3")
}
