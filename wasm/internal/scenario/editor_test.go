package scenario

import (
	"strings"
	"testing"

	"github.com/tabiya/tabiya/wasm/internal/activity"
)

func TestEditedPositionIsFresh(t *testing.T) {
	e := embed(t, "mode=editor", "fen=4k3/8/8/8/8/8/8/R3K3 w - - 98 80")
	e.press("a1 a2")
	equal(t, "the position", e.fen(), "4k3/8/8/8/8/8/R7/4K3 w - - 0 80")
}

func TestEditorTakesATypedPosition(t *testing.T) {
	e := embed(t, "mode=editor")
	e.fill("editor.fen", "4k3/8/3N1N2/8/8/8/8")
	equal(t, "the position", e.fen(), startFEN)
	contains(t, "the panel", e.draw().Content(), "needs 8 ranks")
	e.fill("editor.fen", "4k3/8/3N1N2/8/8/8/8/4K3 b")
	equal(t, "the position", e.fen(), "4k3/8/3N1N2/8/8/8/8/4K3 b - - 0 1")
	contains(t, "the panel", e.draw().Content(), "no move of White's could have given this check")
	equal(t, "whether it can be analysed", e.offers("editor.analyse"), true)
	e.press("d6 d5")
	equal(t, "the box", e.draw().Find("editor.fen", 0).Get("value"), e.fen())
	equal(t, "whether it still warns", strings.Contains(e.draw().Content(), "impossible"), false)
}

func TestEditorSpeaksOnlyOfItsOwnPosition(t *testing.T) {
	e := embed(t, "mode=analysis", "text=1. e4 e5")
	e.set("mode=editor")
	receiver := home(t)
	receiver.follow(e.fragment())
	equal(t, "the moves in the link", receiver.movetext(), "*")

	e.press("e8 e7 e1 e6")
	e.Do(func() { e.Env.Switch(activity.Analysis) })
	e.wantNotice("not legal")
	e.menu("share.title")
	equal(t, "whether a link is offered", e.offers("share.copy-link"), false)
	e.click("board.close")
	e.press("e6 e1")
	equal(t, "the notice", e.notice(), "")
}

func TestEditorOffersBackAnIllegalPosition(t *testing.T) {
	const kingless = "8/8/8/3q4/8/8/8/4K3 b - - 0 1"
	for _, place := range []string{"play", "games"} {
		e := home(t)
		e.menu("editor.place")
		e.fill("editor.fen", kingless)
		e.visit(place)
		equal(t, "the place", e.Shell.Address(), place)
		e = e.reload()
		e.menu("editor.place")
		equal(t, "the position", e.fen(), startFEN)
		e.click("mend")
		equal(t, "the position that came back", e.fen(), kingless)
		e = e.reload()
		equal(t, "the notice", e.notice(), "")
	}
}
