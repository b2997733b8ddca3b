package main

import (
	"fmt"
	"time"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
	"github.com/tabiya/tabiya/wasm/internal/digest/sample"
)

// measureProgress opens Progress on 2,000 reviewed games: once when none has a digest, and then when all do.
func measureProgress(b *bench) {
	const (
		games = 2000
		visit = `location.hash = "#/progress"`
		shown = `$(".concern")`
		whole = shown + ` && !$(".library > .quiet")`
		// watchStalls keeps the longest task from now on.
		watchStalls = `window.stall = 0; new PerformanceObserver((list) => (stall = Math.max(stall, ...list.getEntries().map((e) => e.duration))))
			.observe({ type: "longtask" })`
	)
	tab := b.home()
	tab.Timeout = 10 * time.Minute
	timed := func(act, holds string) float64 { return harness.Eval[float64](tab, fmt.Sprintf(timeUntil, act, holds)) }
	b.restoreBackup(tab, sample.Backup(games))

	tab.Do(watchStalls)
	first := timed(visit, shown)
	rest := timed("", whole)
	b.report("cold: the first figures show", milliseconds(first), "once; with the trainer's download and start")
	b.report("cold: every game is digested", fmt.Sprintf("%.1f s", (first+rest)/1000), "once; longest task "+milliseconds(harness.Eval[float64](tab, "stall")))

	var opened, again []float64
	for range 7 {
		tab.Do(`location.hash = "#/play"; await board.games(); await sleep(100)`)
		tab.Reload()
		opened = append(opened, timed(visit, whole))
		tab.Do(`location.hash = "#/play"; await sleep(300)`)
		again = append(again, timed(visit, whole))
	}
	report := func(what string, samples []float64) {
		b.report(fmt.Sprintf("%d games: %s", games, what), milliseconds(percentile(samples, 50)),
			"median of 7; slowest "+milliseconds(percentile(samples, 100))+"; target: 300 ms")
	}
	report("it opens after a reload", opened)
	report("it opens again", again)
}
