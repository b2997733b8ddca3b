package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

const (
	exploredGames = 10_000
	watchTasks    = `window.stalls = [];
		new PerformanceObserver((list) => stalls.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" })`
	chooseSource = `$$("[data-on='explorer.source']")[%d].click()`
	chooseText   = `const chosen = new DataTransfer(), chooser = $(".explorer [type=file]"); chosen.items.add(window.games);
		chooser.files = chosen.files; chooser.dispatchEvent(new Event("input", { bubbles: true })); chooser.dispatchEvent(new Event("change", { bubbles: true }))`
	allIndexed = `$(".explorer > p")?.textContent.includes("out of 10,000")`
)

// measureExplorer indexes 10,000 games from the library and from a file, and steps through each source.
func measureExplorer(b *bench) {
	tab := b.home()
	tab.Timeout = 10 * time.Minute
	b.restore(tab, exploredGames)
	tab.Do(`window.games = new File([` + harness.Quote(variedGames(exploredGames)) + `], "games.pgn"); location.hash = "#/openings"`)
	tab.Find("[data-on=explored]")
	harness.Call(tab, performance.Enable, performance.EnableParams{})
	awaitQuiet(tab)
	tab.Do(watchTasks)
	timed := func(act, holds string) float64 { return harness.Eval[float64](tab, fmt.Sprintf(timeUntil, act, holds)) }
	index := func(source, act string) {
		tab.Do(`stalls.length = 0`)
		before := threadTime(tab)
		took := timed(act, allIndexed)
		b.report(source+": indexing 10,000 games", milliseconds(took), milliseconds(threadTime(tab)-before)+" of the page's thread; 40 moves each, with clocks; target: 5 s")
		b.reportStalls(source+": tasks over 50 ms meanwhile", harness.Eval[[]float64](tab, `stalls`), "in one run")
	}
	step := func(source string) {
		var steps []float64
		for range 4 {
			for ply := range 5 {
				steps = append(steps, timed(`$("[data-on=explored]").click()`, fmt.Sprintf(`$$(".aside .move").findIndex((move) => move.ariaCurrent) === %d`, ply)))
			}
			tab.Do(`$("[data-on='board.first']").click(); await sleep(300)`)
		}
		b.report(source+": a step, until painted", milliseconds(percentile(steps, 50)), "median of 20; slowest "+milliseconds(percentile(steps, 100))+"; target: 50 ms")
	}

	step("people")
	index("own games", fmt.Sprintf(chooseSource, 1))
	step("own games")
	tab.Do(fmt.Sprintf(chooseSource, 2))
	tab.Find(".explorer [type=file]")
	index("a file", chooseText)
	step("a file")
}

// threadTime is the processor time that the page has had, in milliseconds. A busy machine hardly changes it.
func threadTime(tab *harness.Tab) float64 {
	for _, metric := range harness.Call(tab, performance.GetMetrics, cdp.Empty{}).Metrics {
		if metric.Name == "ThreadTime" {
			return 1000 * metric.Value
		}
	}
	return 0
}

// awaitQuiet lets the page finish what it does once with games that are new to it, for Progress.
func awaitQuiet(tab *harness.Tab) {
	for before := -1000.0; threadTime(tab)-before > 20; {
		before = threadTime(tab)
		time.Sleep(2 * time.Second)
	}
}

// variedGames is a file of random games of up to forty moves. Their first moves are drawn from few, as in real ones.
func variedGames(count int) string {
	random := rand.New(rand.NewPCG(1, 1))
	var file strings.Builder
	for i := range count {
		game := chess.NewGame(chess.Start())
		game.Tags = chess.Tags{{Name: "Event", Value: "Rated blitz game"}, {Name: "White", Value: fmt.Sprint("white", i)}, {Name: "Black", Value: "black"}}
		for end := game.Root(); end.Ply() < 80 && !end.Outcome().Over(); {
			position := end.Position()
			moves := position.Moves()
			end, _ = end.Play(moves[random.IntN(min(len(moves), 2+end.Ply()))]) // The move is legal.
			end.SetClock(5*time.Minute - time.Duration(end.Ply())*3*time.Second)
		}
		file.WriteString(pgn.Format(game) + "\n")
	}
	return file.String()
}
