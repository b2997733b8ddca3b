package main

import (
	"mime"
	"net/http"
	"path/filepath"
	"strings"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

// firstMove times the page from within, counting from the start of navigation.
const firstMove = `window.times = (async () => {
	const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
	await customElements.whenDefined("tabiya-board");
	const painted = await drawn();
	await document.querySelector("tabiya-board").move("e4");
	return { painted, moved: await drawn() };
})()`

type startTimes struct{ Painted, Moved float64 }

// measureStart times first visits to the game's own page: each is to a new origin, so nothing is cached.
func measureStart(b *bench) {
	var painted, moved []float64
	for range 7 {
		times := b.visit(b.NewSite(), b.NewTab(b))
		painted, moved = append(painted, times.Painted), append(moved, times.Moved)
	}
	b.report("loopback: a board is painted", milliseconds(percentile(painted, 50)), "median of 7 first visits")
	b.report("loopback: the first move is drawn", milliseconds(percentile(moved, 50)),
		"target: within 1000 ms; slowest "+milliseconds(percentile(moved, 100)))

	tab := b.NewTab(b)
	harness.Call(tab, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Latency: 150, DownloadThroughput: 1.6e6 / 8, UploadThroughput: 0.75e6 / 8}},
	})
	times := b.visit(b.gzippingSite(), tab)
	const line = "1.6 Mbit/s, 150 ms round trip, gzip"
	b.report("slow line: a board is painted", milliseconds(times.Painted), line)
	b.report("slow line: the first move is drawn", milliseconds(times.Moved), line)
}

func (b *bench) visit(site *harness.Site, tab *harness.Tab) startTimes {
	defer b.closeTabs()
	harness.Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: firstMove})
	tab.Visit(site.Bundle(""))
	times := harness.Eval[startTimes](tab, "times")
	tab.Wait(`navigator.serviceWorker.controller`) // Its downloads must not slow the next visit.
	return times
}

// gzippingSite compresses the scripts and modules, as most hosts do.
func (b *bench) gzippingSite() *harness.Site {
	packed := map[string][]byte{}
	for _, pattern := range []string{"*.js", "assets/*.wasm"} {
		files, _ := filepath.Glob(filepath.Join(b.Dist, pattern)) // The patterns are valid.
		for _, file := range files {
			packed[file] = harness.Gzipped(b, file)
		}
	}
	site := b.NewSite()
	site.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		file := filepath.Join(b.Dist, strings.TrimPrefix(r.URL.Path, harness.BundlePath))
		if packed[file] == nil {
			return false
		}
		w.Header().Set("Content-Type", mime.TypeByExtension(filepath.Ext(file)))
		w.Header().Set("Content-Encoding", "gzip")
		_, _ = w.Write(packed[file]) // The browser may have lost interest.
		return true
	})
	return site
}
