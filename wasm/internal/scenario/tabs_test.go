package scenario

import (
	"testing"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/settings"
)

func TestNewTabOpensTheGameLastPlayed(t *testing.T) {
	e := home(t, "black=human")
	e.play("a3")
	e.wait(time.Second)
	e.newGame()
	e.play("e4")
	e.resign()
	e.anotherTab().wantMoves("") // the abandoned game is not brought back

	e.wait(time.Second)
	e.newGame()
	e.play("d4")
	e.past()
	e.menu("past.title")
	e.clickItem("past.review", 1)
	e.wait(aWhile)
	e.anotherTab().wantMoves("d4")
}

func TestTwoTabs(t *testing.T) {
	// The second tab opens on the first one's game, 1. e4 e5.
	for _, test := range []struct {
		name  string
		both  func(first, second *element)
		saved []string
	}{
		{"one looks on", func(_, second *element) { second.play("Nf3") }, []string{"e4 e5 Nf3"}},
		{"both play on", func(first, second *element) { second.play("Nf3"); first.play("d4"); second.play("d6") }, []string{"e4 e5 Nf3 d6", "e4 e5 d4"}},
		{"both play the same", func(first, second *element) { second.play("Nf3"); first.play("Nf3") }, []string{"e4 e5 Nf3"}},
		{"one takes back", func(_, second *element) { second.undo(); second.play("c5") }, []string{"e4 e5", "e4 c5"}},
		{"one starts anew", func(first, second *element) { second.newGame(); second.play("c4"); first.play("d4") }, []string{"c4", "e4 e5 d4"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			first := home(t, "black=human")
			first.play("e4 e5")
			second := first.anotherTab()
			test.both(first, second)
			for _, e := range []*element{first, second} {
				equal(t, "the game after a reload", e.reload().pgn(), e.pgn())
			}
			first.wantSaved(test.saved...)
		})
	}
}

func TestTabThatIsLeftBehindDoesNotLoseOnTime(t *testing.T) {
	first := home(t, "black=human", "clock=1+0")
	first.play("e4 e5")
	first.anotherTab().play("Nf3")
	first.wait(time.Hour)
	first.wantNotice("in another tab")
	first.wantSaved("e4 e5 Nf3")

	first.click("play.resume")
	first.wait(10 * time.Second)
	first.play("d4")
	first.wantSaved("e4 e5 Nf3", "e4 e5 d4")
}

func TestTwoTabsKeepEachOthersSettings(t *testing.T) {
	first := home(t)
	second := first.anotherTab()
	first.adjust(func(s *settings.Settings) { s.Sound = false })
	second.adjust(func(s *settings.Settings) { s.Theme = "dark" })
	third := first.anotherTab()
	equal(t, "Sound", third.Env.Settings.Sound, false)
	equal(t, "the theme", third.Theme(), "dark")
}
