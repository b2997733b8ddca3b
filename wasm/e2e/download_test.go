package e2e

import (
	"net/http"
	"path"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

// cutDownloads sends only half of a module, as often as cuts says. Every other time the answer ends as if it were whole.
func cutDownloads(t *testing.T, site *harness.Site, module string, cuts *atomic.Int32) {
	site.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		name := path.Base(r.URL.Path)
		if !strings.HasPrefix(name, module+"-") || cuts.Add(-1) < 0 {
			return false
		}
		content := readFile(t, browser.Dist, "assets", name)
		_, _ = w.Write([]byte(content[:len(content)/2])) // If this fails, so does the test.
		if cuts.Load()%2 == 0 {
			panic(http.ErrAbortHandler)
		}
		return true
	})
}

func TestACutDownloadIsTriedAgain(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	tab.AllowErrors("ERR_")
	var page, engine atomic.Int32
	page.Store(2)
	engine.Store(1)
	cutDownloads(t, site, "page", &page)
	cutDownloads(t, site, "engine", &engine)
	tab.Open(site.Page(site.Script() + `<tabiya-board level="400"></tabiya-board>`))
	playsAMove(tab)
}

func TestALostConnectionIsNamedAndOutlasted(t *testing.T) {
	t.Parallel()
	site, tab := uncachedSite(), browser.NewTab(t)
	tab.HearReleases()
	tab.AllowErrors("ERR_", "Failed to fetch", "integrity", "SRI")
	var page, viewer atomic.Int32
	page.Store(4)
	viewer.Store(1) // Only the service worker asks for this one.
	cutDownloads(t, site, "page", &page)
	cutDownloads(t, site, "viewer", &viewer)

	tab.Visit(site.Bundle(""))
	tab.WaitText("the connection was lost")
	tab.Press("Try again")
	tab.WaitText("ready to play offline")
}
