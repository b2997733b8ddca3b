package scenario

import (
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/settings"
)

const elsewhere = "This game is open in another tab."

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
	e.myGames()
	e.clickItem("games.review", 1)
	e.wait(aWhile)
	e.anotherTab().wantMoves("d4")
}

func TestTwoTabs(t *testing.T) {
	// The second tab opens on the first one's game, 1. e4 e5. A step is a tab's number and what is done in it.
	for _, test := range []struct{ name, steps, first, second, saved string }{
		{"one looks on", "1:Nf3 1:Nc6", "e4 e5 Nf3 Nc6", "e4 e5 Nf3 Nc6", "e4 e5 Nf3 Nc6"},
		{"each moves in turn", "2:Nf3 1:Nc6 2:d4", "e4 e5 Nf3 Nc6 d4", "e4 e5 Nf3 Nc6 d4", "e4 e5 Nf3 Nc6 d4"},
		{"the first takes back", "1:undo 1:c5", "e4 c5", "e4 c5", "e4 c5"},
		{"the second takes back", "2:undo", "e4", "e4", "e4"},
		{"all is taken back", "1:undo 1:undo", "", "e4", ""},
		{"one starts anew", "2:new 2:c4 1:d4", "e4 e5 d4", "c4", "c4|e4 e5 d4"},
	} {
		t.Run(test.name, func(t *testing.T) {
			first := home(t, "black=human", "clock=5+0")
			first.play("e4 e5")
			second := first.anotherTab()
			for step := range strings.FieldsSeq(test.steps) {
				e := map[byte]*element{'1': first, '2': second}[step[0]]
				switch action := step[2:]; action {
				case "undo":
					e.undo()
				case "new":
					e.newGame()
				default:
					e.play(action)
				}
				settle(e, first, second)
			}
			for e, want := range map[*element]string{first: test.first, second: test.second} {
				e.wantMoves(want)
				e.hide(true)
				settle(first, second)
			}
			first.wantSaved(strings.FieldsFunc(test.saved, func(r rune) bool { return r == '|' })...)
		})
	}
}

func TestMovesMadeAtOnceAreBothKept(t *testing.T) {
	first := home(t, "black=human")
	first.play("e4 e5")
	second := first.anotherTab()
	first.play("Nf3")
	second.play("d4")
	settle(first, second)
	second.wantNotice("Both versions are in My games")
	second.play("d6")
	second.reload().wantSaved("e4 e5 Nf3", "e4 e5 d4 d6")
}

func TestIdleTabNeitherMovesNorLosesOnTime(t *testing.T) {
	first := home(t, "clock=1+0")
	first.script("e5 Nc6")
	first.play("e4")
	first.enter("Nf3")
	second := first.anotherTab()
	first.Close()
	settle(first)
	second.wait(time.Hour)
	equal(t, "the status", second.status(), elsewhere)
	second.wantSaved("e4 e5 Nf3")

	second.script("d6")
	second.click("library.take-over")
	second.wait(aWhile)
	second.wantSaved("e4 e5 Nf3 d6")
	second.wait(time.Hour)
	second.wantOutcome(chess.BlackWins, chess.Timeout)
}

func TestTabThatIsLeftBehindDoesNotLoseOnTime(t *testing.T) {
	first := home(t, "black=human", "clock=1+0")
	first.play("e4 e5")
	second := first.anotherTab()
	second.click("library.take-over")
	first.wait(time.Hour)
	equal(t, "the status", first.status(), elsewhere)
	equal(t, "the result", first.past()[0].Result, "In progress")
	equal(t, "the status after a reload", first.reload().status(), elsewhere)
}

func TestFollowerKeepsItsPieceWhileTheClockGoesOn(t *testing.T) {
	first := home(t, "black=human", "clock=1+0")
	first.play("e4 e5")
	second := first.anotherTab()
	second.press("g1")
	first.wait(20 * time.Second)
	settle(second)
	if left := second.left(chess.White); left > 44*time.Second {
		t.Errorf("after 20 seconds the second tab shows %v", left)
	}
	second.press("f3")
	second.wantSaved("e4 e5 Nf3")
}

func TestGameDeletedInAnotherTabStaysDeleted(t *testing.T) {
	first := home(t, "black=human", "clock=1+0")
	first.play("e4 e5")
	settle(first)
	second := first.anotherTab()
	second.myGames()
	second.click("games.select")
	second.click("games.delete")
	settle(second, first)
	first.wait(time.Hour)
	first.hide(true)
	first.wantSaved()
	first.play("Nf3")
	first.wantSaved("e4 e5 Nf3")
}

func TestBoardsWithOneKeyKeepTheirOwnGames(t *testing.T) {
	for _, other := range []string{"black=computer", "level=2000"} {
		page := func(tab *tab) (one, two *element) {
			one, two = &element{t: t}, &element{t: t}
			one.write([]string{"storage-key=k", "black=human"})
			two.write([]string{"storage-key=k", "black=human", other})
			one, two = one.start(tab, ""), two.start(tab, "")
			settle(one)
			return one, two
		}
		one, two := page(newTab(embed(t).tab.Browser))
		one.play("e4")
		two.wait(time.Second)
		two.enter("d4")
		for _, back := range []*tab{newTab(one.tab.NewTab()), newTab(one.tab.Reload())} {
			one, two := page(back)
			one.wantMoves("e4")
			two.wantMoves("d4")
		}
	}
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
