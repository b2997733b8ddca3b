package scenario

import (
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/ui"
)

const decidedGame = `[White "Ana"] [Result "1-0"] [Termination "time forfeit"] 1. e4 e5 (1... c5 2. c3) 2. Nf3 Nc6 1-0`

// analysing has a saved game open for analysis.
func analysing(t *testing.T, text string) *element {
	t.Helper()
	e := home(t, "mode=analysis")
	settle(e)
	if _, err := e.load(text, 0); err != nil {
		t.Fatal(err)
	}
	return e
}

func (e *element) comment(text string) {
	e.t.Helper()
	e.click("analysis.comment")
	e.fill("analysis.comment-field", text)
	e.click("analysis.comment-save")
}

// promoteOther promotes the alternative to the move at ply.
func (e *element) promoteOther(ply int) {
	e.t.Helper()
	e.goTo(ply)
	e.Do(func() { e.Env.GoTo(e.Env.Session().Alternative(1)) })
	e.click("analysis.promote")
}

// escape closes a dialog as the browser does.
func (e *element) escape() { e.Do(e.Env.Dialogs.Close) }

func TestEveryEditIsUndoneAndRedone(t *testing.T) {
	e := analysing(t, decidedGame)
	e.review()
	states := []string{e.pgn()}
	for _, edit := range []func(){
		func() { e.comment("A note") },
		func() { e.play("Bb5") },
		func() { e.Do(func() { e.Env.Scene().Sketch(chess.Shape{From: chess.D2, To: chess.D4}) }) },
		func() { e.goTo(4); e.click("analysis.delete") },
		func() { e.click("analysis.delete") },
		func() { e.promoteOther(2) },
		func() { e.menu("edit.details"); e.fill("edit.tag", "Bo"); e.escape() },
	} {
		edit()
		equal(t, "an edit that changes nothing", e.pgn() == states[len(states)-1], false)
		states = append(states, e.pgn())
	}
	for i := len(states) - 2; i >= 0; i-- {
		e.key("Undo")
		equal(t, "the game after undoing", e.pgn(), states[i])
	}
	equal(t, "more to undo", e.offers("edit.undo"), false)
	equal(t, "the review is back", e.job() != nil && e.job().Done(), true)
	e.wantSaved("e4 e5 Nf3 Nc6")

	for _, state := range states[1:] {
		e.click("edit.redo")
		equal(t, "the game after redoing", e.pgn(), state)
	}
	e.wantSaved("e4 e5 Nf3 Nc6", "e4 c5 c3")
	e.key("Undo")
	e.comment("Another way")
	equal(t, "redo after a new edit", e.offers("edit.redo"), false)
	e.wantNoErrors()
}

func TestHistoryOutlastsAVisitButNotPlay(t *testing.T) {
	e := home(t, "black=human")
	settle(e)
	e.play("e4")
	e.menu("analysis.place")
	e.comment("Best by test")
	e.myGames()
	e.menu("analysis.place")
	equal(t, "undo after a visit", e.offers("edit.undo"), true)
	e.click("board.resume")
	e.play("e5")
	e.menu("analysis.place")
	equal(t, "undo after a move in play", e.offers("edit.undo"), false)
}

func TestResultSurvivesPromotions(t *testing.T) {
	e := analysing(t, decidedGame)
	before := e.pgn()
	e.promoteOther(2)
	e.wantNotice("a copy")
	e.wantOutcome(chess.NoResult, 0)
	e.promoteOther(2)
	equal(t, "the game", e.pgn(), before)
	equal(t, "the notice", e.notice(), "")
	e.wantSaved("e4 e5 Nf3 Nc6")

	e.promoteOther(2)
	settle(e)
	e = e.reload()
	settle(e)
	e.promoteOther(2)
	equal(t, "the game after a reload halfway", e.pgn(), before)
}

func TestMovesPastTheEndAreAVariation(t *testing.T) {
	for _, text := range []string{"1. e4 e5 1-0", "1. e4 e5 *"} {
		e := analysing(t, text)
		e.review()
		before, result := e.pgn(), text[len("1. e4 e5 "):]
		e.play("Nf3 Nc6")
		e.goTo(2)
		e.play("f4")
		equal(t, "the moves", e.movetext(), "1. e4 e5 (1... e5 2. Nf3 (2. f4) 2... Nc6) "+result)
		e.click("analysis.delete")
		e.key("ArrowRight")
		e.click("analysis.delete")
		equal(t, "the game once they are deleted", e.pgn(), before)
		equal(t, "the end is shown", e.Env.Session().AtEnd(), true)
		equal(t, "the review stays", e.job() != nil, true)
		e.wantSaved("e4 e5")
	}
}

func TestEngineLineIsOneStep(t *testing.T) {
	e := analysing(t, decidedGame)
	before := e.pgn()
	start := e.node().Position()
	first, _ := start.ParseMove("Bb5")
	start.Make(first)
	second, _ := start.ParseMove("a6")
	e.Do(func() { e.analysis().PlayLine(e.node(), []chess.Move{first, second}) })
	e.wantOutcome(chess.WhiteWins, chess.Timeout)
	e.key("Undo")
	equal(t, "the game", e.pgn(), before)
}

func TestUndoReturnsToTheGameInProgress(t *testing.T) {
	e := home(t, "black=human")
	settle(e)
	e.play("e4")
	e.menu("analysis.place")
	e.play("e5")
	e.key("Undo")
	e.click("board.resume")
	e.play("c5")
	e.wantSaved("e4 c5")
}

func TestTypedCommentIsNeverDropped(t *testing.T) {
	for name, leave := range map[string]func(*element){
		"Escape":       (*element).escape,
		"a hidden tab": func(e *element) { e.hide(true) },
		"another game": func(e *element) { e.open("1. d4 *") },
	} {
		e := analysing(t, "1. e4 *")
		e.click("analysis.comment")
		e.fill("analysis.comment-field", "Half a thou")
		leave(e)
		contains(t, "what is saved after "+name, library.PGN(e.records()), "{Half a thou}")
	}
}

func TestIntroductionAndMarks(t *testing.T) {
	e := analysing(t, "1. e4 e5 ({Or} 1... c5 $2 $36) *")
	e.Do(func() { e.Env.GoTo(e.Env.Session().Alternative(1)) })
	e.click("analysis.comment")
	e.fill("edit.before", "Sharper is")
	e.clickItem("edit.move-mark", 3)
	e.clickItem("edit.position-mark", 5)
	e.click("analysis.comment-save")
	equal(t, "the moves", e.movetext(), "1. e4 e5 ({Sharper is} 1... c5 $5 $13 $36) *")
}

func TestTagsAreEdited(t *testing.T) {
	e := analysing(t, decidedGame)
	e.menu("edit.details")
	e.fill("edit.tag", ` "Q" `)
	for name, problem := range map[string]string{"a b": "starts with a letter", "fen": "cannot be typed", "WHITE": "already"} {
		e.fill("edit.new-tag", name)
		e.click("edit.add-tag")
		contains(t, "the problem", e.problem(), problem)
	}
	e.fill("edit.new-tag", "WhiteElo")
	e.click("edit.add-tag")
	e.fire("edit.tag", 7, ui.Event{Value: "1900"})
	e.clickItem("edit.result", int(chess.Draw))
	e.escape()
	equal(t, "White", e.name(chess.White), `"Q" (1900)`)
	e.wantOutcome(chess.Draw, chess.Recorded)
	e.wantSaved("e4 e5 Nf3 Nc6")
}

func TestSetUpPositionIsKeptWithoutAMove(t *testing.T) {
	for name, leave := range map[string]func(*element){
		"analysis": func(e *element) { e.menu("analysis.place"); e.open("1. d4 *") },
		"a file":   func(e *element) { e.open("1. d4 *") },
		"a game":   func(e *element) { e.Do(func() { e.Visit("play") }) },
	} {
		e := home(t)
		settle(e)
		e.menu("editor.place")
		setup, _ := chess.ParseSetup(endingFEN)
		e.Do(func() { e.Env.Scene().Arranger.Load(setup) })
		leave(e)
		equal(t, "records after leaving for "+name, len(e.records()), 1)
		contains(t, "the record", library.PGN(e.records()), endingFEN)
	}
}

func TestALargeGameIsSavedJustAfterItIsDrawn(t *testing.T) {
	e := home(t, "mode=analysis")
	_, err := e.load("1. e4 {"+strings.Repeat("Long. ", 6000)+"}", 0)
	equal(t, "the error", err, nil)
	e.enter("e5")
	equal(t, "whether saving waits", e.Env.Session().Costly(), true)
	e.key("Undo")
	e.wantMoves("e4")

	e.enter("c5")
	e.wait(time.Second)
	e.reload().wantMoves("e4 c5")
	e.enter("Nf3")
	e.hide(true)
	e.reload().wantMoves("e4 c5 Nf3")
}
