package scenario

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill"
	"github.com/tabiya/tabiya/wasm/internal/fake"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

const clubGames = `text=[Event "Open"] [Date "1999.03.??"] 1. e4 e5 2. Nf3 *
[Event "Club"] 1. d4 d5 2. c4 *
[Event "Match"] 1. c4 e5 *`

func (e *element) wantHeard(want string) {
	e.t.Helper()
	equal(e.t, "what the host page has heard", strings.Join(e.told, ", "), want)
}

func (e *element) wantShown(part string) {
	e.t.Helper()
	contains(e.t, "what is shown", e.draw().Content(), part)
}

func TestViewerOpensAtAGameAndAPly(t *testing.T) {
	e := embed(t, "mode=viewer", "game=1", "ply=1", clubGames)
	equal(t, "the move shown", e.node().SAN(), "d4")
	e.set("ply=99")
	equal(t, "the move shown", e.node().SAN(), "c4")
	e.set("game=0", "ply=0")
	equal(t, "the position", e.fen(), startFEN)
	e.wantShown("Open, 1999-03")
	e.wantHeard("load 1/3, load 0/3")
	e.wantNoErrors()

	e.set("game=3")
	e.wantNotice("the input holds 3")
	e.set("game=first")
	contains(t, "the errors", fmt.Sprint(e.errors), "Bad game “first”")
	e.wantMoves("e4 e5 Nf3")
}

func TestViewersChooserOutlastsARemount(t *testing.T) {
	e := embed(t, "mode=viewer", clubGames)
	e.click("viewer.next-game")
	e = e.remount()
	e.wantShown("Game 2 of 3")
	e.click("viewer.next-game")
	e.wantMoves("c4 e5")
	equal(t, "whether there is a next game", e.offers("viewer.next-game"), false)
	e = e.remount()
	e.click("viewer.place")
	e.clickItem("open-item", 0)
	e.wantMoves("e4 e5 Nf3")
	e.wantHeard("load 0/3")
}

func TestReaderTriesMovesAndReturns(t *testing.T) {
	e := embed(t, "mode=viewer", "ply=1", "text=1. e4 e5 2. Nf3 *")
	before, fen := e.pgn(), e.fen()
	for _, back := range []func(){func() { e.click("viewer.back") }, func() { e.key("Escape") }, func() { e.key("ArrowLeft") }, e.undo} {
		e.press("c7 c5 b1 c3")
		equal(t, "the status", e.status(), "Trying 1… c5 2. Nc3")
		equal(t, "the ply", e.Env.Session().GlimpsePly(), 3)
		back()
		equal(t, "the position", e.fen(), fen)
	}
	e.press("c7 c5")
	e = e.remount()
	equal(t, "the status", e.status(), "Trying 1… c5")
	e.undo()
	e.press("e7 e5")
	equal(t, "the move shown", e.node(), e.Env.Session().At(2))
	equal(t, "the game", e.pgn(), before)

	e.set("controls=none")
	e.press("d2 d4")
	equal(t, "the move shown", e.node().SAN(), "e5")
}

func TestDiagramShowsAnyArrangement(t *testing.T) {
	const knights = "8/8/8/3NN3/8/8/8/8 w - - 0 1"
	e := embed(t, "mode=diagram", "fen="+knights, "shapes=Gd5f6, Re5")
	e.press("d5 f6")
	equal(t, "the position", e.remount().fen(), knights)
	equal(t, "the shapes", len(e.Env.Options.Shapes), 2)
	e.wantNoErrors()

	e = embed(t, "mode=diagram", "fen="+knights)
	e.set("fen=" + endingFEN)
	equal(t, "the position", e.fen(), endingFEN)
	equal(t, "whether it has a menu", e.offers("menu.title"), false)
	e.set("fen="+knights, "shapes=Xe9")
	equal(t, "the position", e.fen(), knights)
	e.wantNotice("Bad shapes")
}

func TestSettingTheSameFENAgainGoesBackToIt(t *testing.T) {
	e := embed(t, "mode=analysis", "fen="+endingFEN)
	e.play("e4")
	e.set("renewals=1")
	equal(t, "the position", e.fen(), endingFEN)
}

func TestHostPageRefusesAMove(t *testing.T) {
	e := embed(t)
	e.veto = "d4"
	e.press("d2 d4")
	e.enter("d4")
	contains(t, "the refusal", e.refusal(), "does not allow")
	e.script("e5")
	e.press("e2 e4 d2 d4") // the second is a premove
	e.wait(10 * aWhile)
	e.wantMoves("e4 e5")
	e.wantNoErrors()
}

const puzzleSet = `text=[FEN "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"] {The back rank.} 1. Ra8# {No way out.} *
[FEN "no position at all"] 1. e4 *
[FEN "4k3/8/8/3q1r2/8/4N3/8/4K3 w - - 0 1"] 1. Nxd5 (1. Nxf5! {Also good.} Qxf5 2. Kd2) (1. Nc4 {Too slow.}) *`

func TestPuzzleSetKeepsAScore(t *testing.T) {
	e := embed(t, "mode=puzzle", puzzleSet)
	e.wantShown("The back rank.")
	e.click("drill.hint")
	equal(t, "the status", e.status(), "Look at the rook on a1.")
	e.play("Ra8")
	e.wantShown("No way out.")
	e.wantHeard("load 0/3, solved 0")

	e = e.remount()
	e.click("drill.next")
	e.play("Nc4")
	e.wantShown("Too slow.")
	e.undo()
	e.play("Nxd5")
	e.wantShown("Puzzle 3 of 3. Score: 1 of 2")
	e.click("drill.set-again")
	e.click("drill.reveal")
	e.wait(aWhile)
	e.wantShown("Puzzle 1 of 3. Score: 0 of 1")
	e.wantHeard("load 2/3, failed 2, solved 2, load 0/3, revealed 0")
	equal(t, "errors", len(e.errors), 1)
}

func TestPuzzleFollowsAVariationMarkedGood(t *testing.T) {
	e := embed(t, "mode=puzzle", "game=2", puzzleSet)
	e.play("Nxf5")
	e.wait(time.Second)
	e = e.remount()
	e.play("Kd2")
	e.wantMoves("Nxf5 Qxf5 Kd2")
	equal(t, "the state", e.attempt().State, drill.Solved)
}

func TestPuzzleAcceptsAMateAsQuickAsItsOwn(t *testing.T) {
	e := embed(t, "mode=puzzle", "fen=7k/8/R7/1R6/8/8/8/K7 w - - 0 1", "text=1. Rb7 Kg8 2. Ra8#")
	e.play("Rab6")
	equal(t, "a slower mate", e.attempt().State, drill.Wrong)
	e.undo()
	e.play("Ra7")
	e.wait(time.Second)
	e = e.remount()
	e.play("Rb8")
	e.wantOutcome(chess.WhiteWins, chess.Checkmate)
}

func TestBarePuzzleTakesAWrongMoveBack(t *testing.T) {
	e := smotheredMate(t)
	e.set("controls=none")
	e.press("h2 h3")
	e.wait(time.Second)
	e.press("d5 g8")
	e.wantMoves("Qg8+")
}

func TestAttributesInOddOrders(t *testing.T) {
	const knight = "8/8/8/3N4/8/8/8/8 w - - 0 1"
	e := embed(t, "mode=viewer", "fen="+knight)
	for _, mode := range []string{"diagram", "editor", "diagram"} {
		e.set("mode=" + mode)
		equal(t, "the position in the "+mode, e.fen(), knight)
		equal(t, "whether it offers a position back", strings.Contains(e.draw().Content(), word(msg.New("editor.unfinished"))), false)
	}
	e.set("fen=" + endingFEN)
	equal(t, "whether a diagram offers a position back", strings.Contains(e.draw().Content(), word(msg.New("editor.unfinished"))), false)

	e = embed(t, "mode=viewer", "ply=1", clubGames)
	e.press("c7 c5")
	e.set("controls=none")
	equal(t, "the move shown", e.node().SAN(), "e4")
	e.set("ply=")
	equal(t, "the move shown", e.node().SAN(), "Nf3")

	e = embed(t, "mode=viewer")
	_, err := e.load(strings.TrimPrefix(clubGames, "text="), 0)
	equal(t, "the error", err, nil)
	e.set("game=2")
	e.wantMoves("c4 e5")
}

func TestScoreBelongsToItsSet(t *testing.T) {
	set := strings.TrimPrefix(puzzleSet, "text=")
	tab := newTab(fake.NewBrowser(1))
	tab.Files["set.pgn"] = set
	e := tab.embed(t, "mode=puzzle", "storage-key=k", "src=set.pgn")
	e.wait(aWhile)
	e.play("Ra8")
	e.set("game=2")
	e.wait(aWhile)
	e.wantShown("Puzzle 3 of 3. Score: 1 of 1")

	tab.Files["set.pgn"] = strings.Replace(set, "1. Nxd5", "{Mended.} 1. Nxd5", 1)
	e = e.reload()
	e.wait(aWhile)
	e.wantShown("Puzzle 3 of 3. Score: 1 of 1")
	e.wantShown("Mended.")

	_, err := e.load(set, 0)
	equal(t, "the error", err, nil)
	equal(t, "whether another set has a score", strings.Contains(e.draw().Content(), "Score"), false)
}
