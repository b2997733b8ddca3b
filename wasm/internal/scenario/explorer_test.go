package scenario

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/ai/counts"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/explorer"
	"github.com/tabiya/tabiya/wasm/internal/opening"
	"github.com/tabiya/tabiya/wasm/internal/ui"
)

const countsFile = "explorer/counts.bin"

// census is a table in which so many games in a band went along each line, and White won them all.
func census(band int, lines map[string]int) string {
	positions := map[uint32][]counts.Count{}
	for line, games := range lines {
		position := chess.Start()
		for san := range strings.FieldsSeq(line) {
			move, err := position.ParseMove(san)
			if err != nil {
				panic(err)
			}
			known, i := positions[counts.Key(&position)], 0
			for i < len(known) && known[i].Move != move {
				i++
			}
			if i == len(known) {
				known = append(known, counts.Count{Move: move})
			}
			known[i].ByBand[band].White += games
			positions[counts.Key(&position)] = known
			position.Make(move)
		}
	}
	return string(counts.Encode(positions))
}

// withOpenings is the game's page, on a site that has the explorer's files.
func withOpenings(t *testing.T, markup ...string) *element {
	e := home(t, markup...)
	e.tab.Files[countsFile] = census(1, map[string]int{
		"e4 e5 Nf3 Nc6 Bc4 Bc5 c3": 400, "e4 e5 Nf3 d6 d4": 200, "e4 c5 Nf3": 200, "d4 d5 Nf3 Nf6": 150, "Nf3 d5 d4 c5": 50,
	})
	e.tab.Files[opening.DirectoryFile] = "C50\tItalian Game\te2e4 e7e5 g1f3 b8c6 f1c4\nB20\tSicilian Defense\te2e4 c7c5\n"
	return e
}

func (e *element) visitOpenings() {
	e.visit("openings")
	e.wait(time.Second)
}

// explored lists the table's moves, with the number of games of each.
func (e *element) explored() string {
	e.wait(time.Second)
	table := explorer.Of(&e.Env)
	position := table.From.Position()
	var rows []string
	for _, row := range table.Listing.Rows {
		rows = append(rows, fmt.Sprint(position.SAN(row.Move), " ", row.Games))
	}
	return strings.Join(rows, ", ")
}

func (e *element) chooseText(id, text string) {
	e.t.Helper()
	e.fire(id, 0, ui.Event{File: func(done func([]byte, error)) { done([]byte(text), nil) }})
	e.wait(time.Second)
}

func TestTranspositionsMeetInTheExplorer(t *testing.T) {
	e := withOpenings(t)
	e.visitOpenings()
	equal(t, "the table", e.explored(), "e4 800, d4 150, Nf3 50")
	e.wantText("e4: 80%, 800 games. White won 800, 0 drawn, Black won 0.")
	e.clickItem("explored", 2)
	e.play("d5 d4")
	equal(t, "the table", e.explored(), "Nf6 150, c5 50")

	e.key("ArrowLeft")
	e = e.reload()
	equal(t, "the table after a reload", e.explored(), "d4 50")
	e.key("ArrowRight")
	equal(t, "the table a move on", e.explored(), "Nf6 150, c5 50")
}

func TestPastTheCountsComesAnEstimate(t *testing.T) {
	e := withOpenings(t)
	e.visitOpenings()
	e.click("analysis.people-higher")
	e.wait(time.Second)
	e.wantText("Rated 1300–1599")
	e.wantText("an estimated 50%")
	contains(t, "what the engine heard", strings.Join(e.tab.Engine.Heard, "\n"), "UCI_Elo value 1450")

	other := e.anotherTab()
	other.visitOpenings()
	other.wantText("Rated 1300–1599")
}

func TestAFailedTableCanBeFetchedAgain(t *testing.T) {
	e := withOpenings(t)
	table := e.tab.Files[countsFile]
	delete(e.tab.Files, countsFile)
	e.visitOpenings()
	e.wantText("could not be downloaded: the server answered 404")
	e.wantText("an estimated")
	e.tab.Files[countsFile] = table
	e.click("explorer.retry")
	equal(t, "the table", e.explored(), "e4 800, d4 150, Nf3 50")
}

func TestTheExplorerShowsOwnGamesByColour(t *testing.T) {
	e := withOpenings(t)
	for _, first := range []string{"e4", "d4", "e4"} {
		e.newGame()
		e.play(first)
		e.resign()
	}
	e.visitOpenings()
	e.clickItem("explorer.source", int(explorer.FromOwnGames))
	equal(t, "the table", e.explored(), "e4 2, d4 1")
	e.wantText("White won 0, 0 drawn, Black won 2")
	e.clickItem("explorer.side", 1)
	e.wantText("You have no games as Black yet")

	e.clickItem("explorer.side", 0)
	e.visit("play")
	e.newGame()
	e.play("c4")
	e.visitOpenings()
	contains(t, "the table after another game", e.explored(), "c4 1")
}

func TestTheExplorerShowsAFile(t *testing.T) {
	e := withOpenings(t)
	e.open("1. e4 e5 1-0\n\n1. Nf3 Nf6 2. Ng1 Ng8 3. e4 0-1\n\n1. e4 c5 *\n")
	e.wait(time.Second)
	e.Do(e.Env.Dialogs.Close)
	e.visitOpenings()
	e.clickItem("explorer.source", int(explorer.FromFile))
	equal(t, "the open file's table", e.explored(), "e4 2, Nf3 1")

	e.chooseText("explorer.choose", "Dear reader")
	e.wantNotice("no chess was found")
	equal(t, "the table after a refusal", e.explored(), "e4 2, Nf3 1")
	e.chooseText("explorer.choose", "1. d4 d5 *")
	equal(t, "the chosen file's table", e.explored(), "d4 1")
	e.chooseText("explorer.choose", gzipped(t, "1. c4 e5 *"))
	equal(t, "the packed file's table", e.explored(), "c4 1")
}

func TestAnOpeningIsFoundAndPlayedOn(t *testing.T) {
	e := withOpenings(t)
	e.play("h3")
	game := e.movetext()
	e.visitOpenings()
	e.click("explorer.find")
	e.wait(time.Second)
	e.fill("explorer.query", "b20")
	e.click("opening")
	e.wantMoves("e4 c5")
	e.key("f")
	e.visit("play")
	equal(t, "the game that waited", e.movetext(), game)
	equal(t, "its orientation", e.Env.Orientation(), chess.White)

	e.visitOpenings()
	e.click("analysis.play-on")
	e.wait(aWhile)
	equal(t, "the mode", e.mode(), activity.Play)
	equal(t, "the level", e.terms().Level, 1200)
	equal(t, "the plies once the computer has moved", e.node().Ply(), 3)
}

func TestTheExplorerIsATabInAnalysis(t *testing.T) {
	e := withOpenings(t, "mode=analysis")
	e.clickItem("explorer.tabs", 1)
	e.wait(time.Second)
	e.click("explored")
	e.wantMoves("e4")
	equal(t, "the table after a reload", e.reload().explored(), "e5 600, c5 200")
	equal(t, "an embed's offer of it", embed(t, "mode=analysis").offers("explorer.tabs"), false)
}

func TestALiveGameHasNoExplorer(t *testing.T) {
	_, host, _ := seated(t)
	host.visit("openings")
	equal(t, "the mode", host.mode(), activity.Play)
}
