package scenario

import (
	"compress/gzip"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/opener"
)

const (
	damagedGame = "1. e4 e5 (1... Ra3 2. d4) 2. Nf3 Ke3 3. d4"
	russianGame = "[White \"\xcf\xe5\xf2\xf0\xee\xe2\"]\n1. e4 e5 2. \xcaf3 *\n"
)

func TestOnlyAViewerSalvagesItsMarkup(t *testing.T) {
	e := embed(t, "mode=viewer", "text="+damagedGame)
	e.wantMoves("e4 e5 Nf3")
	equal(t, "errors", len(e.errors), 1)
	for _, part := range []string{`"Ra3"`, "2 moves of the variation were left out, after 1. e4.", `"Ke3"`, "2 moves of the game were left out, after 2. Nf3."} {
		contains(t, "the error", e.errors[0], part)
	}
	_, err := e.load(damagedGame, 0)
	wantError(t, err, "Ra3")
	e.set("text=1. d4")
	equal(t, "the notice", e.notice(), "")

	puzzle := embed(t, "mode=puzzle", "text="+damagedGame)
	puzzle.wantMoves("")
	puzzle.wantNotice("Ra3")
}

func TestOpenAsksWhichAlphabet(t *testing.T) {
	e := embed(t)
	e.open("1. e4 e5 2. Ce2")
	equal(t, "the second choice", e.draw().Find("alphabet", 1).Content(), "RussianCe2 is Be2")
	e.wantMoves("")
	e.clickItem("alphabet", 1)
	e.wantMoves("e4 e5 Be2")
	e.wantNotice("read as Russian")
	e.wantNoErrors()
}

func TestOpenOffersOtherEncodings(t *testing.T) {
	cyrillic := slices.Index(opener.Encodings[:], "windows-1251")
	e := embed(t)
	e.open(russianGame)
	e.wantNotice("read as windows-1252")
	e.click("mend")
	contains(t, "the choice", e.draw().Find("encoding", cyrillic).Content(), "Петров")
	e.clickItem("encoding", cyrillic)
	e.wantMoves("e4 e5 Nf3")
	equal(t, "White", e.name(chess.White), "Петров")
	e.wantNotice("read as windows-1251")

	// From a list, and then again from the game that was chosen in it.
	e.open(manyGames(1) + russianGame)
	e.click("open.other-encoding")
	e.clickItem("encoding", cyrillic)
	e.clickItem("open-item", 1)
	equal(t, "White", e.name(chess.White), "Петров")
	e.click("mend")
	e.clickItem("encoding", 0)
	equal(t, "White", e.name(chess.White), "Ïåòðîâ")
	e.open("1. d4 {é}")
	equal(t, "the notice", e.notice(), "")
}

func TestArchivesOpenUnlessSuperseded(t *testing.T) {
	var packed strings.Builder
	w := gzip.NewWriter(&packed)
	fmt.Fprint(w, "1. c4")
	w.Close()
	e := embed(t, "mode=analysis")
	e.open(packed.String())
	e.open("1. d4")
	e.wait(aWhile)
	e.wantMoves("d4")
	e.tab.Files["games.gz"] = packed.String()
	e.set("src=games.gz")
	e.wait(aWhile)
	e.wantMoves("c4")
}

func TestPositionsHoweverCopied(t *testing.T) {
	const board, fen = "4k3/8/8/8/8/8/8/R3K3", "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"
	equal(t, "the attribute's position", embed(t, "mode=viewer", "fen=FEN: "+board).fen(), fen)
	embed(t, "mode=viewer", "fen="+endingFEN, "text="+board+"\n1. O-O-O").wantMoves("O-O-O")

	e := home(t, "mode=analysis", "variant=chess960")
	games, err := e.load(endingFEN+"\n"+board+` w Q - bm Ra8+; id "two";`, 1)
	equal(t, "the answer", fmt.Sprint(games, err), "2 <nil>")
	equal(t, "the position", e.fen(), fen)
	contains(t, "the PGN", e.pgn(), "Chess960")
	equal(t, "whether it is to be saved", e.Env.Session().Kept, false)
}

func TestOtherProgramsHabits(t *testing.T) {
	e := embed(t, "mode=viewer", `text=[Orientation "Black"] [TimeControl "60"] 1. e4 {[%emt 0:00:10]} e5 (1... c5) {Last words}`)
	e.goTo(2)
	equal(t, "the side at the bottom", e.Env.Orientation(), chess.Black)
	equal(t, "White's time", e.left(chess.White), 50*time.Second)
	contains(t, "the panel", e.draw().Content(), "c5Last words")
	e.set("text=1. d4")
	equal(t, "the side at the bottom of the next game", e.Env.Orientation(), chess.White)
	e.set("orientation=white", `text=[Orientation "black"] 1. c4`)
	equal(t, "the side that the attribute asks for", e.Env.Orientation(), chess.White)
}

func TestMoveFieldOffersWhatAForeignLetterCouldMean(t *testing.T) {
	e := embed(t, "black=human", "fen=6k1/8/8/4r3/3P4/8/4Q3/6K1 w - - 0 1")
	e.enter("Dxe5")
	e.wantMoves("")
	choices := []string{e.draw().Find("complete", 0).Content(), e.draw().Find("complete", 1).Content()}
	e.clickItem("complete", slices.Index(choices, "Qxe5"))
	e.wantMoves("Qxe5")
}

func TestFilesDroppedTogetherAreOneList(t *testing.T) {
	e := embed(t)
	drop := func(files ...string) {
		var inputs []opener.Input
		for _, file := range files {
			inputs = append(inputs, opener.Input{Data: []byte(file)})
		}
		e.Do(func() { e.Opener.OpenAll(inputs) })
	}
	drop("4k3/8/8/8/8/8/4P3/4K3 w", "Read me.", "1. e4 {é}", russianGame)
	equal(t, "the games", len(e.Opener.File.Items), 3)
	contains(t, "the list", e.draw().Content(), "One of the files was left out: no chess was found")
	e.click("open.other-encoding")
	e.clickItem("encoding", slices.Index(opener.Encodings[:], "windows-1251"))
	e.clickItem("open-item", 1)
	equal(t, "the game after a position", e.movetext(), "1. e4 {é} *")
	e.Do(func() { e.Opener.Turn(2) })
	equal(t, "White", e.name(chess.White), "Петров")

	drop("1. d4", "PK\x03\x04 cut short")
	e.wait(time.Second)
	e.wantMoves("d4")
	e.wantNotice("One of the files was left out")
	drop("tabiya-backup 1\ngame/1\n\t1. c4 *\nend\n")
	e.wantNotice("use Restore in My games")
	drop("Read me.", "Me too.")
	e.wantMoves("d4")
	e.wantNotice("no chess was found")
}
