package main

import (
	"fmt"
	"slices"

	"github.com/chromedp/cdproto/page"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

// watchForStalls has the browser report each task of over 50 ms that starts once the board is ready and drawn.
const watchForStalls = `window.stalls = [];
	customElements.whenDefined("tabiya-board").then(() => document.querySelector("tabiya-board").ready).then(() => {
		const ready = performance.now();
		new PerformanceObserver((list) => {
			for (const task of list.getEntries()) if (task.startTime > ready) stalls.push(task.duration);
		}).observe({ type: "longtask" });
	})`

// measureStalls clicks out the first three moves of first visits, and then lets the computer play itself at full strength.
func measureStalls(b *bench) {
	const visits = 9
	var all []float64
	for range visits {
		tab := b.watching()
		for i, move := range []string{"e2e3", "g1e2", "e2g3"} {
			tab.Play(move)
			tab.Expect(`events.length`, fmt.Sprint(2*i+2))
		}
		all = append(all, harness.Eval[[]float64](tab, `stalls`)...)
		b.closeTabs()
	}
	b.reportStalls("tasks over 50 ms in the first three moves", all, fmt.Sprint("in ", visits, " first visits"))

	tab := b.watching()
	tab.Do(`board.setAttribute("level", "max"); board.setAttribute("white", "computer");
		while (events.length < 6) await sleep(100)`)
	b.reportStalls("tasks over 50 ms while thinking", harness.Eval[[]float64](tab, `stalls`), "in 6 moves")
}

func (b *bench) watching() *harness.Tab {
	tab := b.NewTab(b)
	tab.HearReleases()
	harness.Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: watchForStalls})
	tab.Open(b.NewSite().Bundle(""))
	return tab
}

func (b *bench) reportStalls(what string, stalls []float64, note string) {
	if len(stalls) > 0 {
		note += ", the longest " + milliseconds(slices.Max(stalls))
	}
	b.report(what, fmt.Sprint(len(stalls)), note+"; target: none")
}
