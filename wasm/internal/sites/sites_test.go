package sites

import (
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
)

func TestGameAddresses(t *testing.T) {
	for text, want := range map[string]string{
		"https://lichess.org/q7ZvsdUF":               "lichess.org/q7ZvsdUF",
		" lichess.org/q7ZvsdUF/black#12\n":           "lichess.org/q7ZvsdUF/black#12",
		"http://www.lichess.org/q7ZvsdUFsecr?a=b":    "lichess.org/q7ZvsdUF",
		"https://lichess.org/game/q7ZvsdUF/white/":   "lichess.org/q7ZvsdUF",
		"https://lichess.org/training":               "",
		"https://lichess.org/study/q7ZvsdUF":         "",
		"https://lichess.org":                        "",
		"https://lichess.org/q7Zv%2fF":               "",
		"https://lichess.org.example.com/q7ZvsdUF":   "",
		"[Site \"https://lichess.org/q7ZvsdUF\"] e4": "",
		"": "",
	} {
		if got, found := ParseGameAddress(text); found != (want != "") || found && got.String() != want {
			t.Errorf("%q is read as %v (%t), not %q", text, got, found, want)
		}
	}
}

func TestPlayers(t *testing.T) {
	for text, want := range map[string]Player{
		" @Ann_B-1 ":                         {ChessCom, "Ann_B-1"},
		"https://lichess.org/@/Ann/all":      {Lichess, "Ann"},
		"https://www.chess.com/member/ann/":  {ChessCom, "ann"},
		"https://www.chess.com/game/live/12": {},
		"a/../b":                             {},
		"ann?max=1":                          {},
		"Ann B":                              {},
		"Änne":                               {},
		"":                                   {},
		strings.Repeat("a", 31):              {},
	} {
		if got, err := ParsePlayer(ChessCom, text); (err != nil) != (want == Player{}) || err == nil && got != want {
			t.Errorf("%q is read as %v (%v), not %v", text, got, err, want)
		}
	}
}

func TestGameIDs(t *testing.T) {
	for link, want := range map[string]string{
		"https://www.chess.com/game/live/12":                  "chesscom/live/12",
		"https://www.chess.com/live/game/12":                  "chesscom/live/12",
		"https://www.chess.com/analysis/game/daily/12?move=0": "chesscom/daily/12",
		"https://www.chess.com/game":                          "",
	} {
		if got := GameID(chess.Tags{{Name: "Link", Value: link}}); got != want {
			t.Errorf("%s gives %q, not %q", link, got, want)
		}
	}
}

func TestAGameIsWholeWhereverTheStreamIsParted(t *testing.T) {
	const text = "[White \"Åsa\"]\r\n[Result \"1/2-1/2\"]\r\n\r\n1. e4 e5\r\n1/2-1/2\r\n\r\n[White \"Bob\"]\n[Result \"*\"]\n\n1. d4 *\n\n[White \"Cy\"]\n\n1. c4"
	for at := range len(text) {
		var s splitter
		var whites []string
		for _, entry := range append(s.add([]byte(text[:at])), s.add([]byte(text[at:]))...) {
			whites = append(whites, entry.Tags.Get("White"))
		}
		if got := strings.Join(whites, " "); got != "Åsa Bob" || !strings.HasPrefix(string(s.unfinished()), "[White \"Cy") {
			t.Fatalf("parted at %d, it gives %q and leaves %q", at, got, s.unfinished())
		}
	}
}
