package e2e

import (
	"strings"
	"testing"
)

// boardIsFree holds once the opponent's mistake has been played.
const boardIsFree = `$("[data-on='drill.hint']:not([aria-disabled])")`

func TestPuzzlesAreSolvedRefutedAndKeptOffline(t *testing.T) {
	t.Parallel()
	const fork = "r3k3/7p/8/3N4/8/8/8/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8"
	site, tab := uncachedSite(), browser.NewTab(t)
	tab.HearReleases()
	tab.Open(site.Bundle("#/puzzles"))
	tab.WaitText("ready to play offline")
	disconnect(site, tab)
	tab.Press("Daily puzzle New today")
	tab.Wait(boardIsFree)
	tab.Axe()

	// Only the start of a large file is read.
	tab.Press("Your sets Open a file")
	chooseFile(tab, tempFile(t, strings.Repeat("a,"+fork+",900,80,90,100,fork,"+strings.Repeat("x", 5000)+"\n", 11_000)))
	tab.WaitText("The file is large")
	tab.Wait(boardIsFree)
	tab.Click("d5", "e7")
	tab.WaitText("Kxe7")
	tab.Press("Try again")
	tab.Click("d5", "c7")
	tab.WaitText("Right so far")
	tab.Reload()
	tab.WaitText("Right so far")
	tab.Click("c7", "a8")
	tab.WaitText("Estimated difficulty: 900")
	tab.Keys("n")
	tab.WaitText("Puzzle 2 of")
	tab.WaitText("Score: 0 of 1")
}
