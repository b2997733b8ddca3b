package e2e

import "testing"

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
	const inView = `[".board", ".tour", ".verdict p"].every((part) =>
		((box) => box.top >= 0 && box.bottom <= innerHeight)($(part).getBoundingClientRect()))`
	tab.Wait(inView + ` && $(".shapes .red")`)
	tab.Press("Show why")
	tab.Wait(inView + ` && $(".demo")`)
}
