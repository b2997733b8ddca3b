package main

import (
	"strings"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

// firstReady times the first board, counting from the start of navigation. Asking for its
// promise would wake it, so this goes by the event that comes with that.
const firstReady = `<script>window.first = new Promise((done) => addEventListener("tabiya-position", () => done(performance.now())))</script>`

// measureManyBoards takes turns between a page of one viewer and a page of a hundred.
func measureManyBoards(b *bench) {
	times := map[int][]float64{}
	for range 7 {
		for _, boards := range []int{1, 100} {
			site, tab := b.NewSite(), b.NewTab(b)
			tab.Visit(site.Page(firstReady + site.Script() + strings.Repeat(`<tabiya-board mode="viewer">`+masterGame+`</tabiya-board>`, boards)))
			times[boards] = append(times[boards], harness.Eval[float64](tab, "first"))
			b.closeTabs()
		}
	}
	b.report("a viewer is ready, alone", milliseconds(percentile(times[1], 50)), "median of 7 first visits")
	b.report("the first of 100 viewers is ready", milliseconds(percentile(times[100], 50)), "target: as soon")
}
