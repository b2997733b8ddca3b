package scenario

import (
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/clock"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/newgame"
	"github.com/tabiya/tabiya/wasm/internal/settings"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

func TestGameComesBackWithItsClocksAndPlayers(t *testing.T) {
	for name, back := range map[string]func(*element) *element{
		"reload": (*element).reload, "another tab": (*element).anotherTab, "remount": (*element).remount,
	} {
		t.Run(name, func(t *testing.T) {
			e := home(t)
			pairing := match.Terms{Seats: [2]match.Seat{match.Computer, match.Person}, Level: 1700, Clock: clock.Control{Base: time.Minute}}
			e.choose(pairing)
			e.script("e4 Nf3")
			e.wait(aWhile)
			e.play("c5")
			e.wait(30 * time.Second)

			again := back(e)
			equal(t, "the game", again.pgn(), e.pgn())
			equal(t, "the pairing", again.terms(), pairing)
			equal(t, "the panel's choice", newgame.Choice(&again.Env), pairing)
			equal(t, "the orientation", again.Env.Orientation(), chess.Black)
			equal(t, "White's time", again.left(chess.White), e.left(chess.White).Truncate(time.Millisecond))
			if left := again.left(chess.Black); left < 29*time.Second || left > 34*time.Second {
				t.Errorf("half a minute's think has left Black %v", left)
			}
			again.script("d4")
			again.play("d6")
			again.wantSaved("e4 c5 Nf3 d6 d4")
		})
	}
}

func TestReloadDuringTheComputersThink(t *testing.T) {
	e := home(t)
	e.enter("e4")
	e = e.reload()
	e.script("c5")
	e.wait(aWhile)
	e.wantMoves("e4 c5")
}

func TestNothingIsStoredWithoutAKey(t *testing.T) {
	e := embed(t, "black=human")
	e.play("e4")
	e.adjust(func(s *settings.Settings) { s.Board = "blue" })
	e.newGame()
	e.wantSaved("e4")
	e.Close()
	equal(t, "stored items", len(e.tab.Lasting.Items)+len(e.tab.Tab.Items)+len(e.tab.Disk.Texts), 0)
}

func TestPastGames(t *testing.T) {
	e := home(t)
	e.script("e5 d5")
	e.play("e4")
	e.resign()
	e.newGame()
	e.play("d4")
	e.wait(time.Second)
	e.open(startFEN)
	e.play("c4")
	list := func() string {
		var lines []string
		for _, game := range e.past() {
			lines = append(lines, game.Title+"|"+game.Date+"|"+game.Result)
		}
		return strings.Join(lines, "\n")
	}
	const want = "Untitled|2026-12-25|Analysis\n" +
		"Computer 1200, you had White|2026-12-25|In progress\n" +
		"Computer 1200, you had White|2026-12-25|Lost"
	equal(t, "the list", list(), want)

	e.wait(time.Second)
	e.reopen(2)
	equal(t, "the mode for a finished game", e.mode(), activity.Analysis)
	e.wantOutcome(chess.BlackWins, chess.Resignation)
	equal(t, "the list after looking at a game", list(), want)

	e.reopen(1)
	equal(t, "the status", e.status(), "Your move.")
	e.myGames()
	e.clickItem("games.select", 1)
	e.click("games.delete")
	settle(e)
	e.hide(true)
	e.wantSaved("e4 e5", "c4")
}

func TestLoadedGameIsNeitherWonNorLost(t *testing.T) {
	e := home(t)
	if _, err := e.load(`[White "Morphy"] [Black "Allies"] 1. e4 1-0`, 0); err != nil {
		t.Fatal(err)
	}
	game := e.past()[0]
	equal(t, "its line", game.Title+"|"+game.Date+"|"+game.Result, "Morphy – Allies|2026-12-25|White won")
}

func TestGameWithNoMovesIsNotKept(t *testing.T) {
	e := home(t, "black=human")
	e.Do(func() { e.Env.Scene().Sketch(chess.Shape{From: chess.E2, To: chess.E4}) })
	e.play("e4")
	e.undo()
	e.wantSaved()
}

// fill leaves no room in any storage, or frees it again.
func (tab *tab) fill(full bool) {
	tab.Disk.Full, tab.Lasting.Refusal, tab.Tab.Refusal = full, nil, nil
	if full {
		tab.Lasting.Refusal, tab.Tab.Refusal = store.ErrFull, store.ErrFull
	}
}

func TestGamesAreSavedAsSoonAsThereIsRoom(t *testing.T) {
	for name, then := range map[string]func(*element){
		"a moment passes":   func(e *element) { e.wait(aWhile) },
		"the tab is closed": func(e *element) { e.hide(true) },
	} {
		t.Run(name, func(t *testing.T) {
			e := home(t, "black=human")
			e.play("e4")
			settle(e)
			e.tab.fill(true)
			e.play("e5")
			e.resign()
			e.wait(time.Second)
			e.newGame()
			e.play("d4")
			e.wait(time.Minute)
			e.wantNotice("Nothing can be saved: this browser's storage is full.")
			equal(t, "errors", len(e.errors), 1)
			e.wantSaved("e4 e5", "d4")

			e.tab.fill(false)
			then(e)
			e = e.reload()
			e.wantMoves("d4")
			equal(t, "the first game's result", e.past()[1].Result, "Black won")
		})
	}
}

func TestSnapshotMakesUpForASaveThatFoundNoRoom(t *testing.T) {
	e := home(t, "black=human")
	e.play("e4")
	settle(e)
	e.tab.fill(true)
	e.tab.Tab.Refusal = nil
	e.play("e5")
	e.wait(time.Second)
	e.tab.fill(false)
	e.reload().wantSaved("e4 e5")
}

func TestUnknownFieldsOutliveThisRelease(t *testing.T) {
	e := home(t, "black=human")
	e.play("e4")
	addField := func(d *store.Document) { d.Set("later", "release") }
	archive.Of(&e.Env).Library.Update(e.records()[0].Key, addField, func(error) {})
	settle(e)
	stored := &store.Document{}
	addField(stored)
	e.tab.Lasting.Items["tabiya:settings"] = stored.Encode()

	e.play("e5")
	e.open("1. d4")
	e = e.reload()
	e.click("board.resume")
	e.play("Nf3")
	e.menu("menu.mute")
	e.wantSaved("e4 e5 Nf3")
	equal(t, "the game's field", e.records()[0].Document.Get("later"), "release")
	contains(t, "the settings", e.tab.Lasting.Items["tabiya:settings"], "later release")
}

func TestDamagedSettingsCanBeReset(t *testing.T) {
	e := home(t)
	e.tab.Lasting.Items["tabiya:settings"] = "{}"
	e = e.reload()
	e.menu("menu.mute")
	e.menu("settings.title")
	e.click("storage.reset")
	equal(t, "the notice", e.notice(), "")
	e = e.reload()
	e.wantNoErrors()
	equal(t, "Sound", e.Env.Settings.Sound, false)
}

func TestUnreadableRecordsAreReportedAndLeftAlone(t *testing.T) {
	for name, test := range map[string]struct {
		spoil func(string) string
		cause string
	}{
		"cut":     {func(text string) string { return text[:len(text)-6] }, "damaged"},
		"changed": {func(text string) string { return strings.Replace(text, "e", "d", 1) }, "damaged"},
		"foreign": {func(string) string { return "{}" }, "damaged"},
		"newer":   {func(text string) string { return strings.Replace(text, "tabiya 1", "tabiya 2", 1) }, "newer version"},
	} {
		t.Run(name, func(t *testing.T) {
			e := home(t, "black=human")
			e.menu("menu.mute")
			e.play("e4")
			game := "record/" + e.records()[0].String()
			items, texts := e.tab.Lasting.Items, e.tab.Disk.Texts
			spoilt := [...]string{test.spoil(items["tabiya:settings"]), test.spoil(texts[game])}
			items["tabiya:settings"], texts[game] = spoilt[0], spoilt[1]

			fresh := e.anotherTab()
			fresh.wantNotice("Your settings could not be read")
			fresh.wantNotice("A saved game could not be opened")
			fresh.menu("menu.mute")
			fresh.play("d4")
			fresh.reopen(1)
			fresh.wantNotice(test.cause)
			e.play("e5")
			e.wantSaved("e4 e5", "d4")
			equal(t, "what is stored", [...]string{items["tabiya:settings"], texts[game]}, spoilt)
		})
	}
}

func TestSoundRecordOfIllegalMovesIsReported(t *testing.T) {
	e := home(t, "black=human")
	e.play("e4")
	r := e.records()[0]
	r.Document.Body = "1. e5 *"
	e.tab.Disk.Texts["record/"+r.String()] = r.Document.Encode()
	e.anotherTab().wantNotice("it is damaged")
}

func TestSnapshotBringsBackEachMode(t *testing.T) {
	const puzzle = "text=1. e4 e5 2. Nf3"
	for name, test := range map[string]struct {
		markup []string
		act    func(e *element)
	}{
		"a variation":       {[]string{"mode=analysis", puzzle}, func(e *element) { e.goTo(1); e.play("c5 c3"); e.key("ArrowLeft"); e.play("d4 a6") }},
		"a flipped viewer":  {[]string{"mode=viewer", puzzle}, func(e *element) { e.goTo(1); e.click("board.flip") }},
		"a wrong answer":    {[]string{"mode=puzzle", puzzle}, func(e *element) { e.play("d4") }},
		"a half-solved one": {[]string{"mode=puzzle", puzzle}, func(e *element) { e.play("e4"); e.wait(aWhile) }},
		"a revealed answer": {[]string{"mode=puzzle", puzzle}, func(e *element) { e.click("drill.reveal"); e.wait(aWhile) }},
		"an empty editor":   {[]string{"mode=editor"}, func(e *element) { e.click("editor.clear") }},
		"a Chess960 editor": {[]string{"mode=editor"}, func(e *element) { e.tick("chess.chess960") }},
		"a paused match":    {[]string{"white=computer"}, func(e *element) { e.wait(aWhile); e.click("play.pause") }},
	} {
		t.Run(name, func(t *testing.T) {
			e := embed(t, test.markup...)
			test.act(e)
			equal(t, "the board", e.remount().describe(), e.describe())
		})
	}
}
