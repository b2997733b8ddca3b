package e2e

import (
	"testing"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

const lostKnight = "1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6 4. Bxc6 dxc6 5. Nxe5 Qe7 6. Ng4"

func TestAGameGetsTheSameReviewWhateverCameBefore(t *testing.T) {
	t.Parallel()
	tab := embed(t, `<tabiya-board mode="analysis"></tabiya-board>`)
	tab.Timeout *= 4
	load(tab, lostKnight)
	tab.Do(`window.first = await board.review()`)
	tab.Expect(`first.moves[0].label`, "book")
	tab.Expect(`((m) => [m.judgement, m.line.slice(0, 2), m.material > 1, /knight/.test(m.reason)])(first.moves[10])`,
		`["blunder",["Ng4","Bxg4"],true,true]`)

	tab.Do(`Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 })`)
	load(tab, lostKnight)
	tab.Do(`window.second = await board.review()`)
	tab.Expect(`first.moves.filter((m, i) => Object.keys(m).some((key) => String(m[key]) !== String(second.moves[i][key])))`, "[]")
}

func TestOnAPhoneAKeyMomentShowsWithItsBoard(t *testing.T) {
	t.Parallel()
	tab := browser.NewTab(t)
	tab.Phone(375, 600)
	tab.Open(browser.NewSite().Bundle("#/analysis"))
	load(tab, scholarsMate)
	review(tab, "Review")
	tab.Press("Black")
	tab.Press("Next")
	tab.WaitText("Nf6 is a blunder")
	tab.Wait(inView(".board", ".card") + ` && $(".shapes .red")`)
	tab.Press("Show why")
	tab.Wait(inView(".board", ".verdict p") + ` && $(".demo")`)
}

func TestOnAPhoneTheCoachStopsABlunderInViewAndAfterAReload(t *testing.T) {
	t.Parallel()
	tab := home(t)
	tab.Phone(360, 640)
	load(tab, "1. e4 d5")
	choose(tab, "Settings")
	tab.Press("Coach: stop me at a blunder against the computer")
	tab.Press("Close")
	tab.Play("d1g4")
	tab.WaitText("What can your opponent take now?")
	tab.Reload()
	tab.Press("Tell me why")
	tab.WaitText("Bxg4 wins it")
	tab.Wait(inView(".board", ".advice") + ` && $(".shapes .red")`)
	tab.Press("Take it back")
	tab.Expect(moveList, "e4 d5")
}

// inView is true when all of each part is on the screen.
func inView(parts ...string) string {
	return harness.Quote(parts) + `.every((part) => ((box) => box.top > -1 && box.bottom <= innerHeight)($(part).getBoundingClientRect()))`
}
