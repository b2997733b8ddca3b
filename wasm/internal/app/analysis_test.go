package app_test

import (
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/app"
)

func TestTreeIsEditedAndSurvivesExport(t *testing.T) {
	e := embed(t, "mode=analysis")
	e.play("e4 e5 Nf3")
	e.goTo(1)
	e.play("c5 c3")
	e.Do(func() { e.SetComment(" Alapin [%not a command] ") })
	e.Do(func() { e.ToggleShape(chess.Shape{From: chess.D2, To: chess.D4, Brush: chess.Red}) })
	e.Do(e.ToggleDrawing)
	e.press("d5 d5")
	e.Do(e.PromoteVariation)

	e.wantMoves("e4 c5 c3")
	contains(t, "the moves", e.movetext(), "(1... e5 2. Nf3)")
	again := embed(t, "mode=analysis", "text="+e.PGN())
	equal(t, "the game when it is read back", again.PGN(), e.PGN())
	equal(t, "its comment", again.Node().Comment, "Alapin [%not a command]")
	equal(t, "its shapes", len(again.Node().Shapes), 2)
}

func TestDeletionCanBeUndone(t *testing.T) {
	e := embed(t, "mode=analysis", "text=1. e4 e5 (1... c5 2. c3) 2. Nf3 1-0")
	e.goTo(2)
	e.Do(func() { e.Sidestep(1) })
	before, deleted := e.describe(), e.Node()
	e.Do(e.DeleteFromHere)
	equal(t, "the moves", e.movetext(), "1. e4 e5 2. Nf3 1-0")
	e.Do(func() { e.GoTo(deleted) })
	equal(t, "the ply after a late click on the deleted move", e.Node().Ply(), 1)
	e.Do(e.Remedy)
	equal(t, "the board", e.describe(), before)
}

func TestAnalysisLeavesAPlayedGameAsItWas(t *testing.T) {
	e := home(t, "black=human")
	e.play("e4 e5")
	e.Do(e.Resign)
	e.Do(e.Analyse)
	e.goTo(1)
	e.play("c5")
	e.wantSaved("e4 e5")
	e.wait(time.Second)
	e.Do(e.PromoteVariation)
	e.wantSaved("e4 e5", "e4 c5")
	equal(t, "the played game's result", e.past()[1].Result, "0-1")
}

func TestAnalysisOfAnEmptyBoardHasNoPlayers(t *testing.T) {
	e := home(t)
	e.Do(e.Analyse)
	e.play("e4")
	equal(t, "the title", e.past()[0].Title, "Untitled")
}

func TestLiveEngineFollowsThePosition(t *testing.T) {
	e := embed(t, "mode=analysis", "text=1. e4 e5 2. Qh5 Nf6")
	for _, ply := range []int{1, 3, 2, 4} {
		e.goTo(ply)
		equal(t, "lines left over", len(e.Engine.Lines), 0)
		e.wait(15 * time.Millisecond)
	}
	e.wait(time.Second)
	equal(t, "lines", len(e.Engine.Lines), 3)
	equal(t, "Resting", e.Engine.Resting, true)
	equal(t, "the arrow", e.Shapes()[0], chess.Shape{From: chess.H5, To: chess.E5, Brush: chess.Blue})

	e.Do(e.ToggleThreat)
	e.wait(time.Second)
	equal(t, "the threat", e.Shapes()[0], chess.Shape{From: chess.F6, To: chess.H5, Brush: chess.Red})
	e.Do(e.ToggleThreat)
	e.wait(time.Second)

	from, line := e.Engine.From, e.Engine.Lines[0].Moves[:1]
	for range 2 { // the second click is on a line that has gone
		e.Do(func() { e.PlayLine(from, line) })
	}
	e.wantMoves("e4 e5 Qh5 Nf6 Qxe5+")
	equal(t, "CanShowThreat in check", e.CanShowThreat(), false)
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
	e.Do(e.ToggleEngine)
	searching("when it is off", false)
	e.Do(e.ToggleEngine)
	e.play("Qh4")
	searching("after mate", false)
	chance, _ := e.WhiteChance()
	equal(t, "White's chance", chance, 0)
}

func TestEditor(t *testing.T) {
	e := home(t, "black=human")
	e.play("e4")
	e.Do(e.Edit)
	e.Do(e.Editor.Clear)
	e.Do(func() { e.Place(chess.E1, chess.NewPiece(chess.White, chess.King)) })
	e.Do(e.Analyse)
	equal(t, "the mode with an illegal position", e.Mode, app.Edit)
	e.wantNotice("king")

	e.open("8/8/8/8/8/8/4P3/k3K2k w - - 0 1") // illegal, but there to be mended
	e.press("a1 e8 h1")
	e.Do(func() { e.Drop(chess.NoSquare) })
	contains(t, "the PGN", e.PGN(), endingFEN)
	e.Do(e.Analyse)
	equal(t, "the analysis board", e.FEN(), endingFEN)
	e.Do(e.Resume)
	e.wantMoves("e4")
}

func TestUnchangedEditorGoesBackToTheGame(t *testing.T) {
	for _, moves := range []string{"e4", "e4 a6 e5 d5", "e4 e5 Ke2"} {
		e := embed(t, "mode=analysis", "text="+moves)
		e.Do(e.Edit)
		e = e.remount()
		e.Do(e.Analyse)
		e.wantMoves(moves)
	}
}

func TestEditorOpensWhatIsLoadedDuringAPuzzle(t *testing.T) {
	e := embed(t, "mode=puzzle", "text=1. e4")
	e.set("mode=editor", "text=", "fen="+endingFEN)
	equal(t, "the position", e.FEN(), endingFEN)
}
