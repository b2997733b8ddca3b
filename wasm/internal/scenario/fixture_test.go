package scenario

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/clock"
	"github.com/tabiya/tabiya/wasm/internal/fake"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/newgame"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// versionOne is a tab whose storage was written by version 1 of the format.
// Every later version must open these files, so they are never regenerated.
func versionOne(t *testing.T) *fake.Browser {
	t.Helper()
	browser := fake.NewBrowser(1)
	browser.Sleep(time.Hour)
	for folder, storage := range map[string]*fake.Storage{"testdata/v1/local": browser.Lasting, "testdata/v1/session": browser.Tab} {
		files, err := os.ReadDir(folder)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range files {
			text, err := os.ReadFile(filepath.Join(folder, file.Name()))
			if err != nil {
				t.Fatal(err)
			}
			// A file's name is its key, with "_" for the ":" that Windows forbids.
			storage.Items[strings.ReplaceAll(file.Name(), "_", ":")] = string(text)
		}
	}
	return browser
}

func (e *element) wantVersionOnesGame() {
	e.t.Helper()
	e.wantMoves("d4 Nf6 c4")
	control := clock.Control{Base: 5 * time.Minute, Increment: 3 * time.Second}
	equal(e.t, "the pairing", e.terms(), match.Terms{Seats: [2]match.Seat{match.Computer, match.Person}, Level: 1700, Clock: control})
	equal(e.t, "the clocks", fmt.Sprint(e.left(chess.White), e.left(chess.Black)), "5m2.433s 4m39.966s")
	equal(e.t, "the status", e.status(), "Your move.")
	e.wantNoErrors()
}

func TestVersionOneRecordsOpen(t *testing.T) {
	e := newTab(versionOne(t).NewTab()).embed(t, "standalone=on", "storage-key=tabiya")
	e.waitUntil("it is ready", func() bool { return e.ready })
	e.wantVersionOnesGame()
	s := e.Env.Settings
	equal(t, "the settings", fmt.Sprintln(s.Theme, s.Board, s.Sound, s.AutoQueen, newgame.Choice(&e.Env).Level), "dark green false true 1700\n")
	e.wantSaved("e4 e5 Qh5 Nf6 a3 Nxh5", "d4 Nf6 c4", "b3 b6 c4")

	e.reopen(2)
	e.wantOutcome(chess.BlackWins, chess.Resignation)
	e.goTo(5)
	equal(t, "the saved review's verdict", e.job().On(e.node()).Judgement, review.Blunder)
}

func TestVersionOneSnapshotOpens(t *testing.T) {
	e := newTab(versionOne(t)).embed(t, "standalone=on", "storage-key=tabiya")
	e.waitUntil("it is ready", func() bool { return e.ready })
	equal(t, "the board", fmt.Sprintln(e.mode(), e.Env.Orientation(), e.node().SAN(), e.node().Comment), "analysis black e5 Too bold\n")
	e.click("board.resume")
	settle(e)
	e.wantVersionOnesGame()
	e.wantSaved("e4 e5 Qh5 Nf6 a3 Nxh5", "d4 Nf6 c4", "b3 b6 c4")
}

func TestAClockThatMayRunInAnOldTabIsLeftToIt(t *testing.T) {
	const slot = "tabiya:game:1798200062400-1267734324"
	browser := versionOne(t)
	oldTabSaves := func(moves string) {
		d, _ := store.Decode(browser.Lasting.Items[slot])
		d.SetDuration("saved", browser.Now())
		d.Body = strings.Replace(d.Body, " *", moves+" *", 1)
		browser.Lasting.Items[slot] = d.Encode()
	}
	oldTabSaves("")
	e := newTab(browser.NewTab()).embed(t, "standalone=on", "storage-key=tabiya")
	e.waitUntil("it is ready", func() bool { return e.ready })
	e.wait(time.Hour)
	equal(t, "the status", e.status(), elsewhere)

	browser.Sleep(time.Hour)
	oldTabSaves(" e6 3. Nc3")
	storageEvent := e.tab.Disk.Connect(e.tab)
	storageEvent.Announce("")
	storageEvent.Close()
	e.wait(time.Second)
	e.wantMoves("d4 Nf6 c4 e6 Nc3")
	e.step("library.take-over")
	equal(t, "the status", e.status(), "Your move.")
	e.wantSaved("e4 e5 Qh5 Nf6 a3 Nxh5", "d4 Nf6 c4 e6 Nc3", "b3 b6 c4")
}
