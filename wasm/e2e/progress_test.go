package e2e

import (
	"testing"

	"github.com/tabiya/tabiya/wasm/internal/digest/sample"
)

func TestProgressLeadsToAMomentAndToItsCards(t *testing.T) {
	t.Parallel()
	tab := home(t)
	tab.Do(`location.hash = "#/games"`)
	tab.Find(".safety")
	chooseFile(tab, tempFile(t, sample.Backup(12)))
	tab.WaitText("12 added")
	tab.Do(`location.hash = "#/progress"`)
	tab.WaitText("of your last 12 reviewed games")
	tab.Axe()

	tab.ClickAt(tab.Find(".moments button"))
	tab.Expect(place, "#/analysis Analysis")
	tab.Do(`history.back()`)
	tab.Find(".concern")
	tab.Reload()
	tab.ClickAt(tab.Find(".concern .primary"))
	tab.WaitText("You went wrong here.")
	tab.Wait(`$("[data-on='drill.reveal']:not([aria-disabled])")`)
	tab.Press("Show answer")
	tab.WaitText("In the game you played")
	tab.Reload()
	tab.WaitText("In the game you played")
	tab.Axe()
}
