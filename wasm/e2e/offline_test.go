package e2e

import (
	"crypto/sha256"
	"encoding/base64"
	"io/fs"
	"net/http"
	"os"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

// releaseShown is the release that the open page came from.
const releaseShown = `new URL(document.querySelector("script").src).searchParams.get("build")`

func TestOneVisitIsEnoughToInstallAndPlayOffline(t *testing.T) {
	t.Parallel()
	site, tab := uncachedSite(), browser.NewTab(t)
	tab.Open(site.Bundle("index.html"))
	tab.Wait(`navigator.serviceWorker.controller`)
	if faults := harness.Call(tab, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors; len(faults) > 0 {
		t.Errorf("not installable: %s", harness.Quote(faults))
	}

	disconnect(site, tab)
	tab.Open(site.Bundle("?from=home-screen"))
	tab.Play("e2e4")
	tab.Wait(`events.length === 2`)
	tab.Open(site.Bundle("embed.html?mode=viewer"))
}

func TestAnUpdateNeitherMixesFilesNorInterrupts(t *testing.T) {
	t.Parallel()
	site, tab := uncachedSite(), browser.NewTab(t)
	tab.Open(site.Bundle(""))
	tab.Wait(`navigator.serviceWorker.controller`)
	first := tab.String(releaseShown)

	const second = "0123456789"
	var stale atomic.Value // a file that the upload has not reached yet
	next := http.StripPrefix(harness.BundlePath, http.FileServerFS(nextRelease(t, first, second)))
	site.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path == stale.Load() {
			return false
		}
		next.ServeHTTP(w, r)
		return true
	})
	const update = `(async () => {
		const registration = await navigator.serviceWorker.ready;
		const found = new Promise((resolve) => (registration.onupdatefound = () => resolve(registration.installing)));
		await registration.update();
		const worker = await found;
		while (!["activated", "redundant"].includes(worker.state)) await sleep(10);
		return worker.state;
	})()`

	tab.AllowErrors("integrity", "SRI", "Failed to fetch", "belongs to another release")
	for _, file := range []string{"tabiya-engine.js", "embed.html"} {
		stale.Store(harness.BundlePath + file)
		if got := tab.String(update); got != "redundant" {
			t.Fatalf("a release with the old %s was %s", file, got)
		}
	}
	stale.Store("")
	if got := tab.String(update); got != "activated" {
		t.Fatalf("the whole release was %s", got)
	}

	// The open page goes on, and its engine, first needed now, comes from its own release.
	disconnect(site, tab)
	tab.Play("e2e4")
	tab.Wait(`events.length === 2`)
	tab.Expect(releaseShown, first)
	tab.Expect(`(await (await fetch("tabiya.js?build=`+first+`")).text()).includes("`+first+`")`, "true")
	position := tab.String(`board.fen`)

	tab.Reload()
	tab.Expect(releaseShown, second)
	tab.Expect(`board.fen`, position)
	tab.Expect(`(await caches.keys()).map((name) => name.split(" ").pop())`, `["`+second+`"]`)
}

// uncachedSite leaves the service worker as the only thing that can keep a file.
func uncachedSite() *harness.Site {
	site := browser.NewSite()
	site.SetHeader("Cache-Control", "no-store")
	return site
}

// disconnect makes the site drop every connection.
func disconnect(site *harness.Site, tab *harness.Tab) {
	site.Intercept(func(http.ResponseWriter, *http.Request) bool { panic(http.ErrAbortHandler) })
	tab.AllowErrors("fetching the script") // The look for a newer service worker.
}

// nextRelease returns the bundle as it would be built had every file changed.
func nextRelease(t *testing.T, version, newVersion string) fs.FS {
	t.Helper()
	assetName := regexp.MustCompile(`(assets/\w+-)[0-9a-f]{10}`)
	rename := func(text string) string {
		return assetName.ReplaceAllString(strings.ReplaceAll(text, version, newVersion), "${1}"+newVersion)
	}
	integrity := func(content string) string {
		sum := sha256.Sum256([]byte(content))
		return base64.StdEncoding.EncodeToString(sum[:])
	}

	release := fstest.MapFS{}
	serviceWorker := rename(readFile(t, browser.Dist, "sw.js"))
	err := fs.WalkDir(os.DirFS(browser.Dist), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content := readFile(t, browser.Dist, name)
		if !strings.HasPrefix(name, "assets/") {
			serviceWorker = strings.ReplaceAll(serviceWorker, integrity(content), integrity(rename(content)))
			content = rename(content)
		}
		release[rename(name)] = &fstest.MapFile{Data: []byte(content)}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	release["sw.js"].Data = []byte(serviceWorker)
	return release
}
