package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

const (
	// shownMove is the one that the move list marks.
	shownMove = `$(".moves [aria-current]")?.textContent`
	// drawnShapes lists each arrow ("path") and circle with its colour.
	drawnShapes = `$$(".shapes > *").map((shape) => shape.classList + " " + shape.tagName).join()`

	scholarsMate = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"
)

func TestVariationsAndComments(t *testing.T) {
	t.Parallel()
	tab := embed(t, `<tabiya-board mode="analysis"></tabiya-board>`)
	tab.Press("Engine")
	tab.Play("e2e4 e7e5")
	tab.Press("Engine")
	tab.Press("Engine")
	tab.Keys(kb.ArrowLeft) // The switch has the focus, and no use for this key.
	tab.Expect(shownMove, "e4")
	tab.Play("c7c5")
	expectPGN(t, tab, "1. e4 e5 (1... c5)")
	tab.WaitText("Sicilian Defense")

	tab.Press("Comment")
	tab.Expect(focusedOn, "Comment on this move")
	tab.Keys("fighting")
	tab.Press("Save")
	tab.Press("Promote")
	tab.Expect(`[$(".comment").textContent, `+whiteIsBelow+`]`, `["fighting",true]`)
	tab.Expect(`$$(".pair .move").map((move) => move.textContent).join(" ")`, "e4 c5")

	tab.Keys(kb.ArrowDown, kb.ModifierShift)
	expectPosition(t, tab, afterE4E5)
	tab.Press("Delete")
	tab.Expect(moveList, "e4 c5")
	tab.Press("Undo")
	tab.ClickAt(tab.Find(".aside .move"))
	expectPosition(t, tab, afterE4E5)
}

func TestEngineLinesAndTheThreat(t *testing.T) {
	t.Parallel()
	const (
		bestLine      = `$(".line")?.innerText.split(/\s+/).join(" ")`
		restingAnyway = `!$(".depth.working")` // on a machine so slow that the search has run its time
	)
	tab := embed(t, `<script>
		const searches = [], post = Worker.prototype.postMessage;
		Worker.prototype.postMessage = function (line) { searches.push(...(line.match(/^(go|stop)/g) ?? [])); post.call(this, line) };
	</script><tabiya-board mode="analysis">1. e4 e5 2. Bc4 Nc6 3. Qh5 *</tabiya-board>`)
	tab.Do(`await board.goTo(5)`)
	tab.Expect(`[$$(".line").length, `+drawnShapes+`]`, `[3,"blue path"]`)
	setHidden(tab, true)
	tab.Wait(`searches.at(-1) === "stop" || ` + restingAnyway)
	setHidden(tab, false)
	tab.Wait(`searches.at(-1) === "go" || ` + restingAnyway)

	tab.Press("Show threat")
	tab.Wait(`/^#1 .*Qxf7#$/.test(` + bestLine + `)`)
	tab.Expect(drawnShapes, "red path")

	tab.Play("g8f6")
	tab.Wait(`!$(".depth").textContent.includes("threat") && /^#1 .*Qxf7#$/.test(` + bestLine + `)`)
	tab.Wait(`$(".evaluation").ariaValueNow > 90`)
	tab.ClickAt(tab.Find(".line .move"))
	tab.Expect(`[`+shownMove+`, `+status+`, $$(".line").length, $(".engine .score").textContent]`, `["Qxf7#","White wins by checkmate.",0,"1-0"]`)
}

func TestTheShownMoveStaysInSightWhenItsListShrinks(t *testing.T) {
	t.Parallel()
	const inSight = `((move, list) => move.top >= list.top - 1 && move.bottom <= list.bottom + 1)
		($(".moves [aria-current]").getBoundingClientRect(), $(".moves").getBoundingClientRect())`
	tab := againstPuppet(t, `mode="analysis"`)
	tab.Press("Engine")
	load(tab, "1. a3 a6 2. b3 b6 3. c3 c6 4. d3 d6 5. e3 e6 6. f3 f6 7. g3 g6 8. h3 h6 9. a4 a5 10. b4 b5 11. c4 c5 12. d4 d5 *")
	tab.Do(`await board.goTo(24)`)
	for _, shrink := range []func(){
		func() { tab.Press("Engine") },
		func() { tab.Resize(700, 400) },
	} {
		tab.Frame()
		tab.Wait(inSight)
		height := tab.String(`$(".moves").clientHeight`)
		shrink()
		tab.Wait(`$(".moves").clientHeight < ` + height + ` && ` + inSight)
	}
}

func TestArrowsAndCircles(t *testing.T) {
	t.Parallel()
	tab := embed(t, `<tabiya-board mode="analysis"></tabiya-board>`)
	tab.Press("Engine")
	tab.Play("e2e4")
	mouse := tab.Mouse()
	mouse.Button = input.MouseButtonRight
	mouse.Down(tab.Square("g8"))
	mouse.Move(tab.Square("f6"))
	tab.Expect(drawnShapes, "green path")
	mouse.Up(tab.Square("f6"))
	mouse.Modifiers = kb.ModifierShift
	mouse.Drag(tab.Square("e4"), tab.Square("e4"))
	tab.Expect(drawnShapes, "green path,red circle")
	expectPGN(t, tab, "[%cal Gg8f6]")
	expectPGN(t, tab, "[%csl Re4]")
	mouse.Drag(tab.Square("e4"), tab.Square("e4"))
	tab.Expect(drawnShapes, "green path")

	// A finger has no right button.
	tab.Phone(390, 844)
	tab.Press("Draw arrows")
	tab.Find(`[aria-pressed="true"]`)
	tab.Swipe(tab.Square("d7"), tab.Square("d5"))
	tab.Tap("a4", "a4")
	tab.Expect(drawnShapes, "green path,green path,green circle")
	expectPosition(t, tab, afterE4)
}

func TestTheEditorByPointer(t *testing.T) {
	t.Parallel()
	tab := embed(t, `<tabiya-board mode="editor"></tabiya-board>`)
	tab.Press("Clear")
	tab.Wait(`$(".problem").textContent.includes("king")`)
	tab.Mouse().Drag(tab.Control("White king"), tab.Square("e1"))
	tab.Mouse().Drag(tab.Control("White rook"), tab.Square("h1"))
	tab.Press("Black king")
	tab.Click("a8")
	tab.Press("Black pawn")
	tab.Click("a7", "b7", "c7")
	tab.Press("Remove")
	tab.Click("b7")
	tab.Press("Arrange")
	tab.Drag("a8", "b8")
	tab.Mouse().Drag(tab.Square("c7"), tab.Find(".status"))
	tab.Press("White O-O")
	tab.Press("Black")
	const made = "1k6/p7/8/8/8/8/8/4K2R b K - 0 1"
	expectPosition(t, tab, made)
	tab.Expect(`$("textarea").value`, made)

	// A drag that has just ended must not swallow a key.
	tab.Drag("a7", "a6")
	tab.Do(`$("[aria-label='White queen']").focus()`)
	tab.Keys(kb.Enter)
	tab.Expect(`$(".palette [aria-pressed=true]")?.ariaLabel`, "White queen")

	for _, control := range []string{"Play from here", "Two players", "Start game"} {
		tab.Press(control)
	}
	tab.Expect(openDialog, "none")
	tab.Play("a6a5 e1g1")
	tab.Expect(moveList, "a5 O-O")
}

func TestTheEditorByKeyboard(t *testing.T) {
	t.Parallel()
	tab := embed(t, `<tabiya-board mode="editor" fen="4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"></tabiya-board>`)
	tabTo(t, tab, "e2, white pawn")
	tab.Keys(kb.Enter + kb.ArrowUp + kb.ArrowUp + kb.Enter + kb.ArrowLeft + "p" + kb.ArrowLeft + "Q" + kb.Delete + kb.Home + "N")
	tab.Expect(announced+`.endsWith("a4, white knight")`, "true")
	tabTo(t, tab, "White")
	tab.Keys(kb.ArrowRight)
	tabTo(t, tab, "None")
	tab.Keys(kb.ArrowRight)
	const made = "4k3/8/8/8/N2pP3/8/8/4K3 b - e3 0 1"
	expectPosition(t, tab, made)

	tabTo(t, tab, "Analyse")
	tab.Keys(kb.Enter)
	tab.Expect(status, "Black to move.")
	hold(tab, "m", 0)
	tab.Keys("dxe3" + kb.Enter)
	tab.Expect(moveList, "dxe3")
}

func TestReviewAndRetry(t *testing.T) {
	t.Parallel()
	tab := home(t)
	startTwoPlayers(tab)
	tab.Play("e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7")
	review(tab, "Review")
	// With the engine's lines and a review both showing, nothing is laid over the move field.
	tab.Press("Black: 1 blunder")
	tab.WaitText("4. Qxf7#")
	tab.Wait(`((entry, box) => entry.contains(entry.getRootNode().elementFromPoint(box.left + 20, box.bottom - 3)))($(".entry"), $(".entry").getBoundingClientRect())`)
	tab.Press("Engine")
	tab.Expect(`$(".moves .blunder").textContent`, "Nf6??")
	tab.Wait(`/Nf6 is a blunder.*mate/s.test($(".verdict").innerText)`)
	tab.Wait(`$(".badge") && $(".shapes .red") && $(".shapes .green")`)
	tab.Wait(`$(".board").offsetWidth >= 720 && $(".review").getBoundingClientRect().right <= $(".moves").getBoundingClientRect().left`)

	graph := tab.Find(".graph")
	graph.X -= 3 // The middle is between the third ply and the fourth.
	tab.ClickAt(graph)
	tab.Expect(`[`+shownMove+`, $(".graph").ariaValueNow]`, `["Bc4","3"]`)

	figures := tab.String(`$(".summary").textContent`)
	tab.Reload()
	tab.Expect(`$(".summary").textContent`, figures)

	tab.WaitText("White has no mistakes to retry.")
	tab.Press("Flip board")
	tab.Press("Retry my mistakes")
	tab.WaitText("Find a better move for Black")
	tab.Expect(`$$(".shapes > *, .moves, .verdict, .line").length`, "0")
	tab.Play("a7a6")
	tab.Expect(status, "a6 is not the move.")
	tab.Reload()
	tab.Press("Try again")
	tab.WaitText("Find a better move for Black")
	tab.Expect(`$$(".shapes > *, .moves, .verdict, .line").length`, "0")
	tab.Play("g7g6")
	tab.Expect(status, "Solved. Well done!")
	tab.Press("Finish")
	tab.Expect(`$(".summary").textContent`, figures)
}

func TestAReviewShowsProgressAndCanBeCancelled(t *testing.T) {
	t.Parallel()
	tab := againstPuppet(t, `mode="analysis"`)
	load(tab, scholarsMate)
	tab.Press("Review")
	tab.Find(".review progress")
	tab.Press("Cancel review")
	tab.Do(`board.removeAttribute("engine")`)
	review(tab, "Finish the review")
	tab.Expect(`$(".moves .blunder").textContent`, "Nf6??")
}
