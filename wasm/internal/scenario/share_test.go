package scenario

import (
	"strings"
	"testing"

	"github.com/tabiya/tabiya/wasm/internal/share"
)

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
