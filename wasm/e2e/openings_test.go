package e2e

import (
	"net/http"
	"path/filepath"
	"testing"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

const (
	exploredMove = `$("[data-on=explored] b")?.textContent`
	countsStored = `(await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().some(({ url }) => url.includes("explorer_counts"))`
)

func TestTheExplorersFilesStayWithinTheirLimit(t *testing.T) {
	t.Parallel()
	files, _ := filepath.Glob(filepath.Join(browser.Dist, "assets", "explorer_*")) // The pattern is well formed.
	if size := harness.Weigh(t, files); len(files) != 2 || size > 500_000 {
		t.Errorf("%v come to %d bytes gzipped, and the limit is 500,000", files, size)
	}
}

func TestTheExplorerIsFetchedWhenOpenedAndThenWorksOffline(t *testing.T) {
	t.Parallel()
	site, tab := uncachedSite(), browser.NewTab(t)
	tab.Open(site.Bundle("#/analysis"))
	tab.Wait(`navigator.serviceWorker.controller`)
	tab.Do(`await board.move("d4")`)
	if got := site.Requests("assets/explorer"); len(got) > 0 {
		t.Errorf("before the explorer was opened, %v was fetched", got)
	}

	tab.Press("Explorer")
	tab.Expect(exploredMove, "d5")
	tab.Axe()
	disconnect(site, tab)
	tab.Reload()
	tab.Expect(exploredMove, "d5")
}

func TestTheExplorersTableIsStoredOnAFirstVisitAndByTheNextRelease(t *testing.T) {
	t.Parallel()
	site, tab := uncachedSite(), browser.NewTab(t)
	tab.Open(site.Bundle("#/openings"))
	tab.Expect(exploredMove, "e4")
	tab.Wait(countsStored)

	const second = "0123456789"
	next := http.StripPrefix(harness.BundlePath, http.FileServerFS(nextRelease(t, tab.String(releaseShown), second)))
	site.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		next.ServeHTTP(w, r)
		return true
	})
	tab.Do(`await (await navigator.serviceWorker.ready).update()`)
	tab.Wait(`await caches.match("assets/explorer_counts-` + second + `.bin")`)
	if got := site.Requests("assets/explorer_openings"); len(got) > 0 {
		t.Errorf("nobody has searched, but %v was fetched", got)
	}
}

func TestARepertoireIsBuiltKeptAndDrilled(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	tab.Open(site.Bundle("#/openings"))
	tab.Press("White Repertoire")
	tab.Play("e2e4")
	tab.Press("Add")
	tab.WaitText("17% covered")
	tab.Axe()
	tab.Reload()
	tab.Press("Drill")
	tab.WaitText("What do you play here as White?")
	tab.Play("e2e4")
	tab.WaitText("the end of the line")
}
