package scenario

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill/puzzle"
)

const endingFEN = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"

func TestBadAttributesAreReportedAndIgnored(t *testing.T) {
	for _, bad := range []string{
		"mode=blitz", "white=robot", "level=399", "level=2500", "level=strong", "clock=5", "clock=0+0",
		"variant=atomic", "orientation=up", "theme=pink", "controls=some", "fen=8/8/8/8/8/8/8/8 w - - 0 1", "fen=hello",
	} {
		t.Run(bad, func(t *testing.T) {
			name, value, _ := strings.Cut(bad, "=")
			complaint := "Bad " + name + " “" + value + "”"
			e := embed(t, bad)
			e.wantNotice(complaint)
			equal(t, "errors at the start", len(e.errors), 1)
			e.play("e4")

			e = embed(t, "level=900")
			e.play("e4")
			before := e.describe()
			e.set(bad)
			e.wantNotice(complaint)
			equal(t, "the board", e.describe(), before)
			e.set("unrelated=yes")
			equal(t, "errors after a change", len(e.errors), 1)
		})
	}
}

func TestChangedAttributesTakeEffect(t *testing.T) {
	e := embed(t, "black=human")
	e.play("e4")
	e.script("e5")
	e.set("black=computer", "level=max", "clock=3+2", "orientation=black", "theme=dark", "controls=none", "engine=other.js")
	e.wait(aWhile)
	e.wantMoves("e4 e5")
	contains(t, "the PGN", e.pgn(), `[Black "Computer max"]`)
	equal(t, "White's time", e.left(chess.White), 3*time.Minute)
	equal(t, "the look", fmt.Sprint(e.Env.Orientation(), " ", e.Theme(), " ", e.Env.Options.Bare), "black dark true")
	equal(t, "the engine", e.tab.Workers()[0].Address, "other.js")

	for _, mode := range []activity.Mode{activity.Analysis, activity.Viewer, puzzle.Kind.Mode, activity.Editor, activity.Play} {
		e.set("mode=" + string(mode))
		equal(t, "the mode", e.mode(), mode)
	}
	e.wantMoves("e4 e5")
	e.set("fen=" + endingFEN)
	equal(t, "the position", e.fen(), endingFEN)
	e.set("fen=", "variant=chess960")
	contains(t, "the PGN", e.pgn(), `[Variant "Chess960"]`)
	e.wantNoErrors()
}

func TestNewPlayersDoNotRewriteAFinishedGame(t *testing.T) {
	e := embed(t)
	e.play("e4")
	e.resign()
	e.set("white=computer", "black=human")
	equal(t, "the result", e.past()[0].Result, "Lost")
	e.newGame()
	equal(t, "Thinking", e.thinking(), true)
}

func TestNewPlayersThatComeWithANewGameLeaveTheOldOneAlone(t *testing.T) {
	e := embed(t)
	e.play("e4")
	e.set("level=2000", "fen="+endingFEN)
	equal(t, "the new opponent", e.name(chess.Black), "Computer 2000")
	equal(t, "the old game", e.past()[0].Title, "Computer 1200, you had White")
}

func TestSourceSetLastWins(t *testing.T) {
	e := embed(t, "mode=viewer", "src=a.pgn", "text=1. c4")
	e.tab.Files["a.pgn"] = "1. e4"
	equal(t, "ready before the file has come", e.ready, false)
	e.wait(time.Second)
	equal(t, "ready", e.ready, true)
	e.wantMoves("e4")
	e.set("text=1. d4")
	e.wantMoves("d4")
	e.set("fen=" + endingFEN)
	equal(t, "the position", e.fen(), endingFEN)
	e.set("text=1. e3")
	equal(t, "the position", e.fen(), "4k3/8/8/8/8/4P3/8/4K3 b - - 0 1")
	e.wantNoErrors()
}

func TestSrcFailures(t *testing.T) {
	e := embed(t, "storage-key=k", "mode=viewer", "src=games/a.pgn")
	e.wait(time.Second)
	e.wantNotice("Could not load games/a.pgn: the server answered 404")
	equal(t, "ready", e.ready, true)

	e.tab.Files["games/a.pgn"] = "1. e4"
	e = e.reload()
	e.wait(time.Second)
	e.wantMoves("e4")

	e.tab.Files["page.html"] = "<p>Hello</p>"
	e.set("src=page.html", "mode=analysis")
	e.wait(time.Second)
	e.wantNotice("Could not load page.html")
	e.wantMoves("e4")
	equal(t, "the mode", e.mode(), activity.Analysis)
}

func TestChangesWhileSrcIsOnItsWay(t *testing.T) {
	for name, test := range map[string]struct {
		change func(e *element) *element
		mode   activity.Mode
		moves  string
	}{
		"another src": {func(e *element) *element { e.set("src=b.pgn"); return e }, activity.Viewer, "d4"},
		"no src":      {func(e *element) *element { e.set("src="); return e }, activity.Viewer, ""},
		"a mode":      {func(e *element) *element { e.set("mode=analysis"); return e }, activity.Analysis, "e4"},
		"a load":      {func(e *element) *element { _, _ = e.load("1. c4", 0); return e }, activity.Viewer, "c4"},
		"a remount":   {(*element).remount, activity.Viewer, "e4"},
	} {
		for _, first := range []string{"src=a.pgn", "src="} {
			t.Run(name+" from "+first, func(t *testing.T) {
				e := embed(t, "mode=viewer", first)
				e.tab.Files["a.pgn"], e.tab.Files["b.pgn"] = "1. e4", "1. d4"
				e.set("src=a.pgn")
				e = test.change(e)
				e.wait(time.Second)
				e.wantMoves(test.moves)
				equal(t, "the mode", e.mode(), test.mode)
				equal(t, "ready", e.ready, true)
				e.wantNoErrors()
			})
		}
	}
}

func TestComplaintOutlastsTheLoadingOfSrc(t *testing.T) {
	e := embed(t, "level=9", "src=a.pgn")
	e.tab.Files["a.pgn"] = "1. e4 e5"
	e.wait(time.Second)
	e.wantMoves("e4 e5")
	e.wantNotice("Bad level")
}

func TestSavedGamesBelongToTheirMarkup(t *testing.T) {
	e := embed(t, "storage-key=k", "black=human", "clock=5+0")
	e.play("e4")
	e.set("fen=" + endingFEN)
	equal(t, "the position in another tab", e.anotherTab().fen(), endingFEN)

	e.write([]string{"clock=1+0"})
	equal(t, "the time under new markup", e.reload().left(chess.White), time.Minute)
}

func TestStorageKeySetLate(t *testing.T) {
	first := embed(t, "black=human")
	first.play("e4")
	first.set("storage-key=k")

	second := newTab(first.tab.NewTab()).embed(t, "black=human")
	second.set("storage-key=k")
	settle(second)
	second.wantMoves("e4")
}

func TestABadValueIsReportedOnce(t *testing.T) {
	equal(t, "the notice", embed(t, "level=odd").notice(), "Bad level “odd”: use a rating from 400 to 2400, or max.")
}
