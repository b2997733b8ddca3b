package main

import (
	"fmt"

	"github.com/tabiya/tabiya/wasm/internal/digest/sample"
)

// timeClicks times each click, from when the browser took it until the frame that answers it has been painted.
const timeClicks = definePainted + `addEventListener("click", async ({ timeStamp }) => {
		await painted();
		latencies.push(performance.now() - timeStamp);
	}, true)`

func control(id string) string { return `[data-on="` + id + `"]:not([aria-disabled])` }

func item(id string, index int) string { return control(id) + fmt.Sprintf(`[data-index="%d"]`, index) }

// rounds has the controls that are clicked in turn, in each place that measureLatency leaves out.
var rounds = []struct {
	address  string
	controls []string
}{
	{"puzzles", []string{control("drill.hint"), control("drill.reveal"), control("practice.next")}},
	{"openings", []string{item("explored", 0), item("explored", 1), item("explored", 0), control("board.first")}},
	{"games", []string{item("games.select", 0), control("games.select-all"), control("games.select-all"), control("games.filters")}},
	{"progress", []string{item("progress.period", 0), item("progress.period", 3)}},
}

// measurePlaces clicks about in each place, with 200 reviewed games in the library and the engine running.
func measurePlaces(b *bench) {
	const clicks = 60
	tab := b.home()
	b.restoreBackup(tab, sample.Backup(200))
	tab.Do(`location.hash = "#/progress"`)
	tab.Wait(`$(".concern") && !$(".library > .quiet")`)
	tab.Do(keepEngineBusy)
	tab.Do(timeClicks)
	for _, round := range rounds {
		tab.Do(`window.latencies = []; location.hash = "#/` + round.address + `"`)
		for i := range clicks {
			tab.ClickAt(tab.Find(round.controls[i%len(round.controls)]))
			tab.Expect(`latencies.length`, fmt.Sprint(i+1))
			tab.Do(`await sleep(150)`) // as quick as a hand
		}
		b.reportLatencies("input to paint, in "+round.address, tab)
	}
}
