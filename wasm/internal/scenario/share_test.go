package scenario

import (
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/link"
	"github.com/tabiya/tabiya/wasm/internal/share"
)

func TestFriendsPlayByLink(t *testing.T) {
	white, black := home(t, "black=human"), home(t)
	black.script("d5")
	black.play("d4")

	white.play("e4")
	black.follow(white.fragment())
	black.wantNotice("You have Black")
	equal(t, "the orientation", black.Env.Orientation(), chess.Black)
	black.play("c5")
	white.follow(black.fragment())
	white.wantMoves("e4 c5")
	black.wantSaved("d4 d5", "e4 c5")
}

func TestLinksDoNotDisplaceTheGameInProgress(t *testing.T) {
	e := home(t, "black=human")
	e.play("d4")
	e.follow(link.Link{PGN: "1. e4 *", Play: true}.Fragment())
	e.follow(link.Link{PGN: "1. c4 *", Play: true}.Fragment())
	equal(t, "the offer", e.label("mend"), "Back to your game")
	e.click("mend")
	e.wantMoves("d4")
}

func TestFinishedGameOpensForAnalysis(t *testing.T) {
	sender, e := home(t, "variant=chess960"), home(t)
	sender.play("e4")
	sender.resign()
	e.follow(sender.fragment())
	equal(t, "the mode", e.mode(), activity.Analysis)
	equal(t, "the game", e.pgn(), sender.pgn())
}

func TestDamagedLinkChangesNothing(t *testing.T) {
	e := home(t)
	e.play("e4")
	before, fragment := e.describe(), e.fragment()
	e.follow(fragment[:len(fragment)/2])
	e.wantNotice("cut off or damaged")
	equal(t, "the board", e.describe(), before)
}

func TestEmbedCode(t *testing.T) {
	code := func(e *element) string {
		_, tag, _ := strings.Cut(share.EmbedCode(&e.Env, "tabiya.js"), "\n")
		return tag
	}
	equal(t, "a new game's", code(embed(t, "clock=5+3")),
		`<tabiya-board white="human" black="computer" level="1200" clock="5+3"></tabiya-board>`)
	equal(t, "a position's", code(embed(t, "mode=analysis", "orientation=black", "fen="+endingFEN)),
		`<tabiya-board mode="analysis" fen="`+endingFEN+`" orientation="black"></tabiya-board>`)
	contains(t, "an illegal position's", code(embed(t, "mode=editor", "fen=8/8/8/8/8/8/8/8 w - - 0 1")), `mode="editor"`)
	contains(t, "a game's", code(embed(t, "mode=analysis", "text=1. e4 {<b> & co}")), "{&lt;b> &amp; co}")
	contains(t, "a puzzle's", code(embed(t, "mode=puzzle", "text=1. e4")), "1. e4")
}

func TestFileName(t *testing.T) {
	for tags, want := range map[string]string{
		`[White "Polgár, J."] [Black "../x:y"] [Date "2002.09.??"]`: "Polgár-J-x-y-2002-09.pgn",
		`[White "!"] [Black "*"]`:                                   "game.pgn",
		`[Round "1"]`:                                               "Untitled.pgn",
	} {
		e := embed(t, "mode=viewer", "text="+tags+" 1. e4")
		e.menu("share.title")
		e.click("share.download")
		equal(t, "the file", e.downloaded, [2]string{want, e.pgn()})
	}
}
