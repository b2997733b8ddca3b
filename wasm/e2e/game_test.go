package e2e

import (
	"math/rand/v2"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

func TestAGameAgainstTheComputerToItsEnd(t *testing.T) {
	t.Parallel()
	// With six seconds that never run down, the computer does not pause over its moves.
	tab := embed(t, `<script>`+stopTime+`</script><tabiya-board level="2000" clock="0.1+0"></tabiya-board>`)
	random := rand.New(rand.NewPCG(1, 2))
	for !harness.Eval[bool](tab, `board.outcome !== null`) {
		fen := tab.String(`board.fen`)
		position := chess.MustParseFEN(fen)
		moves := position.Moves()
		move := moves[random.IntN(len(moves))]
		tab.Play(position.UCI(move))
		if move.Promotion() != chess.NoRole {
			tab.Press("Queen")
		}
		tab.Wait(`board.outcome || board.fen !== "` + fen + `" && board.fen.includes(" w ")`)
	}
	tab.Expect(status, "Black wins by checkmate.")
	expectPosition(t, tab, tab.String(`board.fen`))

	tab.Press("Rematch")
	tab.Expect(`[`+whiteIsBelow+`, $$(".moves .move").length, `+status+`]`, `[false,1,"Your move."]`)
}

func TestTwoComputersPlayAndPause(t *testing.T) {
	t.Parallel()
	const plies = `events.length`
	tab := embed(t, census+`<tabiya-board level="400"></tabiya-board>`)
	for _, control := range []string{"New game", "Watch", "Start game"} {
		tab.Press(control)
	}
	tab.Wait(plies + ` >= 2`)
	tab.Press("Pause")
	tab.Expect(status, "Paused.")
	paused := tab.String(plies)
	tab.Expect(`[held.timers.size, $(".thinking"), `+plies+`]`, "[0,null,"+paused+"]")
	tab.Press("Resume")
	tab.Wait(plies + ` >= 2 + ` + paused)
}

func TestTheNewGamePanelStartsAndRemembersAGame(t *testing.T) {
	t.Parallel()
	tab := home(t)
	tab.Press("New game")
	tab.Press("Level")
	tab.Keys(kb.Home + kb.ArrowRight + kb.ArrowRight)
	tab.WaitText("Level 600")
	for _, control := range []string{"Black", "Chess960", "Custom"} {
		tab.Press(control)
	}
	tab.Fill("Minutes", "soon")
	tab.WaitText("The clock is not valid")
	tab.Fill("Minutes", "7")
	tab.Fill("Increment in seconds", "2")
	tab.Press("Start game")
	tab.Expect(`[`+openDialog+`, `+whiteIsBelow+`, `+clockFaces+`, `+status+`]`, `["none",false,"7:00 7:00","Your move."]`)
	expectPGN(t, tab, `[Variant "Chess960"]`)

	tab.Reload()
	tab.Press("New game")
	tab.Expect(`$$("dialog :checked").map((radio) => radio.labels[0].textContent).join()`, "Computer,Black,Chess960,Custom")
	tab.Expect(`$$("dialog input:not([type=radio])").map((field) => field.value).join()`, "6,7,2")
}

func TestClocksRunAndTheFlagFalls(t *testing.T) {
	t.Parallel()
	tab := embed(t, `<script>`+stopTime+`</script><tabiya-board black="human" clock="1+2"></tabiya-board>`)
	tab.Play("e2e4")
	tab.Do(`pass(30)`)
	tab.Play("e7e5")
	tab.Find(".bottom .clock.running")
	tab.Do(`pass(5)`)
	tab.Expect(clockFaces, "0:55 1:00")

	tab.Play("g1f3")
	tab.Do(`pass(52.5)`)
	tab.Expect(clockFaces, "0:57 0:07.5")
	tab.Find(".top .clock.running.low")
	tab.Expect(announced+`.endsWith("Black is low on time: 7 seconds.")`, "true")
	tab.Keys("c")
	tab.Expect(announced, "White has 57 seconds. Black has 7 seconds.")

	tab.Do(`pass(8)`)
	tab.Expect(status, "White wins on time.")
	tab.Expect(clockFaces, "0:57 0:00.0")
}

func TestHintDrawOfferAndResignation(t *testing.T) {
	t.Parallel()
	const shapes = `$$(".shapes > *").map((shape) => shape.tagName).join()`
	tab := embed(t, `<tabiya-board fen="6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"></tabiya-board>`)
	tab.Press("Hint")
	tab.Expect(`[`+status+`, `+shapes+`]`, `["Hint: move the rook on a1.","circle"]`)
	tab.Press("Hint")
	tab.Expect(`[`+status+`, `+shapes+`]`, `["Hint: play Ra8#.","path"]`)
	tab.Press("Offer draw")
	tab.Expect(status, "Draw by agreement.")

	load(tab, "r3k3/q7/8/8/8/8/5PPP/6K1 w - - 0 1")
	tab.Press("Offer draw")
	tab.WaitText("The computer declines the draw")
	tab.Press("Resign")
	tab.Press("Keep playing")
	tab.Expect(`[`+openDialog+`, board.outcome]`, `["none",null]`)
	tab.Press("Resign")
	tab.Press("Resign")
	tab.Expect(`[`+openDialog+`, `+status+`]`, `["none","Black wins by resignation."]`)
}

func TestTwoPeopleTurnTheBoardAndAgreeADraw(t *testing.T) {
	t.Parallel()
	tab := embed(t, `<tabiya-board></tabiya-board>`)
	startTwoPlayers(tab, "Turn the board after each move")
	tab.Play("e2e4")
	tab.Expect(whiteIsBelow, "false")
	tab.Drag("e7", "e5")
	tab.Expect(whiteIsBelow, "true")
	expectPosition(t, tab, afterE4E5)
	tab.Press("Offer draw")
	tab.Press("Agree to a draw")
	tab.Expect(status, "Draw by agreement.")
}

// A puzzle and the notice of a failed engine each have a button called "Try again".
func TestButtonsThatShareALabelKeepTheirOwnActions(t *testing.T) {
	t.Parallel()
	tab := embed(t, `<tabiya-board mode="puzzle" engine="lost.js">1. e4 e5 2. Nf3 *</tabiya-board>`)
	tab.AllowErrors("404")
	tab.Do(`await board.review().catch(() => {})`)
	tab.ClickAt(tab.Find(".notice .link"))
	tab.Wait(`!$(".notice")`)
}
