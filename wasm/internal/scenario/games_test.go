package scenario

import (
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/rating"
	"github.com/tabiya/tabiya/wasm/internal/share"
	"github.com/tabiya/tabiya/wasm/internal/shell"
	"github.com/tabiya/tabiya/wasm/internal/ui"
)

// withGames is the game's page after a game has been begun with each of the moves.
func withGames(t *testing.T, moves string) *element {
	e := home(t, "black=human")
	for move := range strings.FieldsSeq(moves) {
		e.newGame()
		e.play(move)
		e.wait(time.Second)
	}
	return e
}

func (e *element) exported() string {
	e.t.Helper()
	e.click("games.export")
	settle(e)
	return strings.Join(mainLines(e.downloaded[1]), ", ")
}

func (e *element) visit(address string) {
	e.Do(func() { e.Visit(address) })
	settle(e)
}

func TestEachDeletionCanBeUndone(t *testing.T) {
	e := withGames(t, "a3 b3 c3")
	e.myGames()
	for range 2 {
		e.click("games.select")
		e.click("games.delete")
		e.frame.Fire("games.delete", 0, ui.Event{}) // a double click
		settle(e)
	}
	e.wantSaved("a3")
	e.wantNotice("1 game deleted.")
	e.step("mend")
	e.step("board.dismiss")
	e.visit("analysis")
	e.myGames()
	e.key("Undo")
	settle(e)
	equal(t, "the games, oldest first", e.exported(), "a3, b3, c3")
	e.visit("play")
	e.play("e5")
	e.wantSaved("a3", "b3", "c3 e5")
}

func TestPlayDoesNotLeadBackToADeletedGame(t *testing.T) {
	e := withGames(t, "a3")
	e.myGames()
	e.click("games.select-all")
	e.click("games.delete")
	settle(e)
	e.visit("play")
	e.wantMoves("")
	e.wantSaved()
}

func TestExportHasWhatIsStoredNow(t *testing.T) {
	first := withGames(t, "a3 b3")
	first.myGames()
	second := first.anotherTab()
	second.undo()
	second.play("c3")
	settle(second)
	equal(t, "all", first.exported(), "a3, c3")
	first.fill("games.search", "a3")
	equal(t, "those found", first.exported(), "a3")
	first.fill("games.search", "")
	first.click("games.select")
	equal(t, "those selected", first.exported(), "c3")
}

func TestSearchOutlastsAVisitAndAReload(t *testing.T) {
	e := withGames(t, "a3 b3")
	e.myGames()
	e.fill("games.search", "a3")
	e.click("open-saved")
	settle(e)
	e.wantMoves("a3")
	e.visit("games")
	equal(t, "the status", e.status(), "1 of 2")
	equal(t, "the status after a reload", e.reload().status(), "1 of 2")
}

func TestBackupMovesToAnotherDevice(t *testing.T) {
	e := withGames(t, "a3 b3")
	e.menu("menu.mute")
	e.myGames()
	e.click("games.backup")
	settle(e)

	other := home(t)
	other.myGames()
	restore := func(text string) {
		read := func(done func([]byte, error)) { done([]byte(text), nil) }
		other.fire("games.restore", 0, ui.Event{File: read, LargeFile: read})
		settle(other)
	}
	restore("1. e4 *")
	other.wantNotice("not a backup")
	restore(e.downloaded[1])
	other.wantNotice("2 added")
	equal(t, "the status", other.status(), "2 games")
	equal(t, "Sound", other.Env.Settings.Sound, false)
}

func TestAddresses(t *testing.T) {
	e := withGames(t, "e4")
	for _, step := range []struct {
		address string
		mode    activity.Mode
	}{{"games", "games"}, {"nowhere", "games"}, {"analysis", activity.Analysis}, {"", activity.Play}} {
		e.visit(step.address)
		e = e.reload()
		equal(t, "the mode at "+step.address, e.mode(), step.mode)
		e.wantMoves("e4")
	}
	e.open("1. d4 d5")
	e.visit("play")
	e.wantMoves("e4")
}

func TestTakeBackKeepsAFinishedGame(t *testing.T) {
	for name, end := range map[string]func(*element){
		"resignation": (*element).resign,
		"flag":        func(e *element) { e.tab.Sleep(time.Hour) },
	} {
		t.Run(name, func(t *testing.T) {
			e := home(t, "black=human", "clock=1+0")
			e.play("e4 e5")
			end(e)
			e.undo()
			e.play("c5")
			e.wantSaved("e4 e5", "e4 c5")
			equal(t, "the finished game", e.past()[1].Result+", "+e.past()[0].Result, "Black won, In progress")
		})
	}
}

func TestPersistenceIsAskedForOnceAGameIsOver(t *testing.T) {
	e := withGames(t, "e4")
	equal(t, "requests after a move", e.tab.Disk.Asked, 0)
	contains(t, "the warning", word(e.myGames().Safety()), "may delete them")
	e.visit("play")
	e.resign()
	equal(t, "requests after a game", e.tab.Disk.Asked, 1)
	contains(t, "the assurance", word(e.myGames().Safety()), "agreed to keep them")
}

func TestFileNamesAreHarmless(t *testing.T) {
	for title, want := range map[string]string{
		"=cmd|' /C calc'!A0": "cmd-C-calc-A0.pgn", "@x – ＝y": "x-y.pgn", "../\u202egnp.exe": "gnp-exe.pgn", "-+": "game.pgn", "Таль": "Таль.pgn",
	} {
		equal(t, title, share.FileName(title, chess.Tags{}), want)
	}
}

func TestStartingReadsNoListOfGamesOrOfRatings(t *testing.T) {
	e := withGames(t, "a3")
	readAtStart := func() (bytes int) {
		before, next := e.tab.Disk.Read, &element{t: t, tab: newTab(e.tab.NewTab())}
		next.Shell = shell.New(next.tab.program.ShellProgram(), next.tab, next, e.markup, "", func() { bytes = e.tab.Disk.Read - before })
		settle(next)
		return bytes
	}
	few, saved := readAtStart(), archive.Of(&e.Env)
	for seed := range 20 {
		file := saved.Library.File(saved.Library.NewKey(library.Game), nil)
		file.Document.Body = "1. e4 *"
		file.Save()
		saved.Rating.Add(seed, rating.Game{Level: 800}, func(rating.Step) {})
	}
	settle(e)
	if many := readAtStart(); many != few || few == 0 {
		t.Errorf("%d bytes are read before the board is ready, and with one game %d", many, few)
	}
}
