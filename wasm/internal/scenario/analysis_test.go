package scenario

import (
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
)

func TestTreeIsEditedAndSurvivesExport(t *testing.T) {
	e := embed(t, "mode=analysis")
	e.play("e4 e5 Nf3")
	e.goTo(1)
	e.play("c5 c3")
	e.click("analysis.comment")
	e.fill("analysis.comment-field", " Alapin [%not a command] ")
	e.click("analysis.comment-save")
	e.Do(func() { e.Env.Scene().Sketch(chess.Shape{From: chess.D2, To: chess.D4, Brush: chess.Red}) })
	e.click("analysis.draw")
	e.press("d5 d5")
	e.click("analysis.promote")

	e.wantMoves("e4 c5 c3")
	contains(t, "the moves", e.movetext(), "(1... e5 2. Nf3)")
	again := embed(t, "mode=analysis", "text="+e.pgn())
	equal(t, "the game when it is read back", again.pgn(), e.pgn())
	equal(t, "its comment", again.node().Comment, "Alapin [%not a command]")
	equal(t, "its shapes", len(again.node().Shapes), 2)
}

func TestDeletionCanBeUndone(t *testing.T) {
	e := embed(t, "mode=analysis", "text=1. e4 e5 (1... c5 2. c3) 2. Nf3 1-0")
	e.goTo(2)
	e.Do(func() { e.Env.GoTo(e.Env.Session().Alternative(1)) })
	before, deleted := e.describe(), e.node()
	e.click("analysis.delete")
	equal(t, "the moves", e.movetext(), "1. e4 e5 2. Nf3 1-0")
	e.Do(func() { e.Env.GoTo(deleted) })
	equal(t, "the ply after a late click on the deleted move", e.node().Ply(), 1)
	e.click("edit.undo")
	equal(t, "the board", e.describe(), before)
}

func TestAnalysisLeavesAPlayedGameAsItWas(t *testing.T) {
	e := home(t, "black=human")
	e.play("e4 e5")
	e.resign()
	e.menu("analysis.place")
	e.goTo(1)
	e.play("c5")
	e.wantSaved("e4 e5")
	e.wait(time.Second)
	e.click("analysis.promote")
	e.wantSaved("e4 e5", "e4 c5")
	equal(t, "the played game's result", e.past()[1].Result, "Black won")
}

func TestAnalysisOfAnEmptyBoardHasNoPlayers(t *testing.T) {
	e := home(t)
	e.menu("analysis.place")
	e.play("e4")
	equal(t, "the title", e.past()[0].Title, "Untitled")
}

func TestLiveEngineFollowsThePosition(t *testing.T) {
	e := embed(t, "mode=analysis", "text=1. e4 e5 2. Qh5 Nf6")
	for _, ply := range []int{1, 3, 2, 4} {
		e.goTo(ply)
		equal(t, "lines left over", len(e.analysis().Live.Lines), 0)
		e.wait(15 * time.Millisecond)
	}
	e.wait(time.Second)
	equal(t, "lines", len(e.analysis().Live.Lines), 3)
	equal(t, "Resting", e.analysis().Live.Resting, true)
	equal(t, "the arrow", e.Env.Scene().Shapes[0], chess.Shape{From: chess.H5, To: chess.E5, Brush: chess.Blue})

	e.key("x")
	e.wait(time.Second)
	equal(t, "the threat", e.Env.Scene().Shapes[0], chess.Shape{From: chess.F6, To: chess.H5, Brush: chess.Red})
	e.key("x")
	e.wait(time.Second)

	from, line := e.analysis().Live.From, e.analysis().Live.Lines[0].Moves[:1]
	for range 2 { // the second click is on a line that has gone
		e.Do(func() { e.analysis().PlayLine(from, line) })
	}
	e.wantMoves("e4 e5 Qh5 Nf6 Qxe5+")
	equal(t, "CanShowThreat in check", e.offers("analysis.threat"), false)
}

func TestLiveEngineRests(t *testing.T) {
	e := embed(t, "mode=analysis", "text=1. f3 e5 2. g4")
	e.tab.Engine.Delay = time.Minute
	searching := func(when string, want bool) {
		t.Helper()
		e.wait(time.Second)
		equal(t, "searching "+when, e.tab.Searching(), want)
	}
	searching("at first", true)
	e.hide(true)
	searching("in a hidden tab", false)
	e.hide(false)
	searching("back in sight", true)
	e.click("analysis.engine")
	searching("when it is off", false)
	e.click("analysis.engine")
	e.play("Qh4")
	searching("after mate", false)
	equal(t, "White's chance", e.analysis().Live.Chance, 0)
}

func TestEditor(t *testing.T) {
	e := home(t, "black=human")
	e.play("e4")
	e.menu("editor.place")
	e.click("editor.clear")
	e.Do(func() { e.Env.Scene().Arranger.Place(chess.E1, chess.NewPiece(chess.White, chess.King)) })
	e.menu("analysis.place")
	equal(t, "the mode with an illegal position", e.mode(), activity.Editor)
	e.wantNotice("king")

	e.open("8/8/8/8/8/8/4P3/k3K2k w - - 0 1") // illegal, but there to be mended
	e.press("a1 e8 h1")
	e.drop(chess.NoSquare)
	contains(t, "the PGN", e.pgn(), endingFEN)
	e.menu("analysis.place")
	equal(t, "the analysis board", e.fen(), endingFEN)
	e.click("board.resume")
	e.wantMoves("e4")
}

func TestUnchangedEditorGoesBackToTheGame(t *testing.T) {
	for _, moves := range []string{"e4", "e4 a6 e5 d5", "e4 e5 Ke2"} {
		e := embed(t, "mode=analysis", "text="+moves)
		e.menu("editor.place")
		e = e.remount()
		e.menu("analysis.place")
		e.wantMoves(moves)
	}
}

func TestEditorOpensWhatIsLoadedDuringAPuzzle(t *testing.T) {
	e := embed(t, "mode=puzzle", "text=1. e4")
	e.set("mode=editor", "text=", "fen="+endingFEN)
	equal(t, "the position", e.fen(), endingFEN)
}
