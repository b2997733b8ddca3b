package scenario

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/activity"
)

func manyGames(n int) string {
	var file strings.Builder
	for i := range n {
		fmt.Fprintf(&file, "[White \"White %d\"]\n[Black \"Someone\"]\n\n1. e4 e5 1-0\n\n", i+1)
	}
	return file.String()
}

const damagedFile = "[Event \"1\"]\n\n1. e4 *\n\n[Event \"2\"]\n\n1. e4 Ke7 *\n\n[Event \"3\"]\n\n1. d4 *\n"

func TestLoad(t *testing.T) {
	e := embed(t, "black=human")
	games, err := e.load(damagedFile, 2)
	equal(t, "the answer", fmt.Sprint(games, err), "3 <nil>")
	equal(t, "the mode", e.mode(), activity.Play)
	e.play("d5")
	e.wantMoves("d4 d5")

	games, err = e.load(` "`+endingFEN+`" `, 0)
	equal(t, "the answer", fmt.Sprint(games, err), "1 <nil>")
	equal(t, "the position", e.fen(), endingFEN)

	past := strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 3) + "e4"
	if _, err := e.load(past+" 0-1", 0); err != nil {
		t.Fatal(err)
	}
	e.wantMoves(past)
	e.wantOutcome(chess.BlackWins, chess.Recorded)
}

func TestRefusedInputLeavesTheGameUntouched(t *testing.T) {
	for name, test := range map[string]struct{ input, cause string }{
		"empty":           {" \n", "no chess"},
		"prose":           {"Dear diary", "no chess"},
		"malformed FEN":   {"rnbqkbnr/pppppppp/8/8 w KQkq - 0 1", "ranks"},
		"illegal FEN":     {"8/8/8/8/8/8/8/K7 w - - 0 1", "king"},
		"no legal move":   {"\n1. Ke3", "line 2"},
		"RTF":             {`{\rtf1 1. e4}`, "plain text"},
		"another variant": {"[Variant \"Atomic\"]\n\n1. e4", "Atomic"},
		"too large":       {strings.Repeat(" ", pgn.MaxInput+1), "50 MB"},
		"too long":        {strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", pgn.MaxPlies/4+1), "plies"},
		"too deep":        {"e4 " + strings.Repeat("(d4 ", pgn.MaxDepth+1), "deep"},
	} {
		t.Run(name, func(t *testing.T) {
			e := embed(t, "black=human")
			e.play("e4")
			before := e.describe()
			_, err := e.load(test.input, 0)
			wantError(t, err, test.cause)
			e.open(test.input)
			e.wantNotice(test.cause)
			e.menu("open.title")
			e.open(test.input)
			contains(t, "the dialog's problem", strings.ToLower(e.problem()), strings.ToLower(test.cause))
			equal(t, "the board", e.describe(), before)
		})
	}
}

func TestLoadRefusesAMissingIndex(t *testing.T) {
	e := embed(t)
	for input, index := range map[string]int{damagedFile: 3, "1. e4": -1, endingFEN: 1} {
		_, err := e.load(input, index)
		wantError(t, err, "no game at index "+strconv.Itoa(index))
	}
	equal(t, "the position", e.fen(), startFEN)
}

func TestDamagedGameLeavesTheOthersOpen(t *testing.T) {
	e := embed(t)
	e.open(damagedFile)
	items := e.Opener.File.Items
	e.Do(func() { e.Opener.OpenItem(items[1]) })
	e.wantMoves("e4")
	for _, part := range []string{"Game 2", "line 7", "Ke7", "1 move of the game was left out, after 1. e4."} {
		e.wantNotice(part)
	}
	e.Do(func() { e.Opener.OpenItem(items[2]) })
	e.wantMoves("d4")
	equal(t, "the notice", e.notice(), "")
	equal(t, "the mode", e.mode(), activity.Analysis)
}

func TestLargeFileIsListedAsItIsRead(t *testing.T) {
	e := embed(t)
	e.tab.Creep = time.Millisecond
	e.open(manyGames(10_000))
	file := e.Opener.File
	if e.dialog() != "Games in this file" || !file.Reading() || file.Percent() == 100 {
		t.Fatalf("the dialog is %v at %d%%", e.dialog(), file.Percent())
	}
	e.waitUntil("the file is read", func() bool { return !file.Reading() })
	equal(t, "games", len(file.Items), 10_000)
}

func TestLongestGameCannotOutgrowItsRecord(t *testing.T) {
	e := embed(t, "mode=analysis", "controls=none", "text="+strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", pgn.MaxPlies/4))
	_, err := e.move("e4")
	wantError(t, err, "as long as a game may be")
}

func TestViewerKeepsNoPastGames(t *testing.T) {
	e := home(t, "mode=viewer")
	if _, err := e.load("1. e4", 0); err != nil {
		t.Fatal(err)
	}
	equal(t, "stored games", len(e.records()), 0)
}
