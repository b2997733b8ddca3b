package scenario

import (
	"testing"
)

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
