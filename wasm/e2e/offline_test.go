package e2e

import (
	"crypto/sha256"
	"encoding/base64"
	"io"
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
	tab.HearReleases()
	tab.Open(site.Bundle("index.html"))
	tab.WaitText("ready to play offline")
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
	tab.HearReleases()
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

	tab.WaitText("An update is ready")

	// The open page goes on, and its engine, first needed now, comes from its own release.
	disconnect(site, tab)
	tab.Play("e2e4")
	tab.Wait(`events.length === 2`)
	tab.Expect(releaseShown, first)
	tab.Expect(`(await (await fetch("tabiya.js?build=`+first+`")).text()).includes("`+first+`")`, "true")
	position := tab.String(`board.fen`)

	tab.Press("Reload now")
	tab.Expect(releaseShown, second)
	tab.Expect(`board.fen`, position)
	tab.Expect(`(await caches.keys()).map((name) => name.split(" ").pop())`, `["`+second+`"]`)
}

func TestOneReloadShowsANewRelease(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	tab.HearReleases()
	tab.Open(site.Bundle(""))
	tab.WaitText("ready to play offline")

	const second = "0123456789"
	replaceSite(site, http.StripPrefix(harness.BundlePath, http.FileServerFS(nextRelease(t, tab.String(releaseShown), second))))
	site.SetHeader("Cache-Control", "no-store")
	tab.Reload()
	if got := tab.String(releaseShown); got != second {
		t.Errorf("one reload showed release %s", got)
	}
	tab.Expect(`(await caches.keys()).map((name) => name.split(" ").pop())`, `["`+second+`"]`)
	tab.Wait(`!$(".notice")`)
}

func TestTheServiceWorkerRetiresWhenItsSiteIsGone(t *testing.T) {
	t.Parallel()
	const kept = `[(await navigator.serviceWorker.getRegistrations()).length, (await caches.keys()).length]`
	for name, scriptStatus := range map[string]int{"missing": http.StatusNotFound, "answered by the other project": http.StatusOK} {
		t.Run("sw.js is "+name, func(t *testing.T) {
			site, tab := uncachedSite(), browser.NewTab(t)
			tab.HearReleases()
			tab.AllowErrors("404", "503")
			tab.Open(site.Bundle(""))
			tab.WaitText("ready to play offline")

			// A site that is out of order is not gone.
			replaceSite(site, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) }))
			tab.Reload()
			tab.Expect(kept, "[1,1]")

			replaceSite(site, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				w.Header().Set("Content-Type", "text/html")
				if strings.HasSuffix(r.URL.Path, "sw.js") {
					w.WriteHeader(scriptStatus)
				}
				_, _ = io.WriteString(w, "<title>Another project</title>")
			}))
			tab.AllowErrors("MIME type")
			tab.Visit(site.Bundle(""))
			tab.Expect(`document.title`, "Another project")
			tab.Expect(kept, "[0,0]")
		})
	}
}

func replaceSite(site *harness.Site, with http.Handler) {
	site.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		with.ServeHTTP(w, r)
		return true
	})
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
