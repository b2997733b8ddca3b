package e2e

import "testing"

func TestACharacterPlaysItsOpening(t *testing.T) {
	tab := home(t)
	tab.Press("New game")
	tab.Press("Duchess 800")
	tab.WaitText("Scandinavian Defence")
	tab.Press("Start game")
	tab.Find(".player .portrait")
	tab.Play("e2e4")
	expectPGN(t, tab, "1. e4 d5")
}
