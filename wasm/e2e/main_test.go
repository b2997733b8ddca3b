package e2e

import (
	"log"
	"testing"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

const startFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

var browser *harness.Browser

func TestMain(m *testing.M) {
	var err error
	if browser, err = harness.Start(); err != nil {
		log.Fatal(err)
	}
	defer browser.Close()
	m.Run()
}

// embed opens a host page with that body, on a new site, and waits for its boards.
func embed(t *testing.T, body string) *harness.Tab {
	t.Helper()
	site, tab := browser.NewSite(), browser.NewTab(t)
	tab.Open(site.Page(site.Script() + body))
	return tab
}

// home opens the game's own page as a first visit.
func home(t *testing.T) *harness.Tab {
	t.Helper()
	tab := browser.NewTab(t)
	tab.Open(browser.NewSite().Bundle(""))
	return tab
}
