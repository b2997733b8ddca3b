package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/rating"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

const (
	// timeReady counts from the start of navigation.
	timeReady = `window.readyAt = customElements.whenDefined("tabiya-board")
		.then(() => document.querySelector("tabiya-board").ready).then(() => performance.now())`
	// timeUntil does something, and counts until a condition holds and has been painted.
	timeUntil = `await (async (start, act, holds) => {
		const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
		act();
		do await painted(); while (!holds());
		return performance.now() - start;
	})(performance.now(), () => { %s }, () => %s)`
	search = `const field = $("[type=search]"); field.value = %q; field.dispatchEvent(new Event("input"))`
	status = `$(".shelf-tools p")?.textContent`
)

// measureLibrary fills the game's page with games from a backup, and times what must not grow with them.
func measureLibrary(b *bench) {
	for _, games := range []int{1, 2000, 20_000} {
		tab := b.home()
		tab.Timeout = 10 * time.Minute
		harness.Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: timeReady})
		restoring := b.restore(tab, games)
		tab.Do(`location.hash = "#/play"; await sleep(100); await board.move("e4"); await board.games()`)

		var start, list, first, later []float64
		for range 7 {
			tab.Do(`sessionStorage.clear(); Storage.prototype.setItem = () => {}`) // as in a new tab, which must find the game
			tab.Reload()
			start = append(start, harness.Eval[float64](tab, "readyAt"))
			timed := func(act, holds string) float64 { return harness.Eval[float64](tab, fmt.Sprintf(timeUntil, act, holds)) }
			list = append(list, timed(`location.hash = "#/games"`, `$(".saved li")`))
			first = append(first, timed(fmt.Sprintf(search, "najdorf"), status+`.includes(" of ")`))
			later = append(later, timed(fmt.Sprintf(search, "computer 2026 nobody"), status+`.startsWith("0 of ")`))
			tab.Do(`location.hash = "#/play"; await sleep(100)`)
		}
		report := func(what string, samples []float64, target string) {
			b.report(fmt.Sprintf("%d games: %s", games, what), milliseconds(percentile(samples, 50)),
				"median of 7; slowest "+milliseconds(percentile(samples, 100))+"; target: "+target)
		}
		report("the board is ready", start, "no growth")
		report("the list opens", list, "200 ms")
		report("the first search answers", first, "200 ms")
		report("a later search answers", later, "200 ms")
		b.report(fmt.Sprintf("%d games: their backup is restored", games), milliseconds(float64(restoring.Milliseconds())), "once")
		b.closeTabs()
	}
}

func (b *bench) restore(tab *harness.Tab, games int) time.Duration {
	return b.restoreBackup(tab, backupOf(games))
}

func (b *bench) restoreBackup(tab *harness.Tab, backup string) time.Duration {
	file, err := os.CreateTemp("", "tabiya-backup-*.txt")
	if err != nil {
		b.Fatalf("%v", err)
	}
	defer os.Remove(file.Name())
	defer file.Close()
	if _, err := file.WriteString(backup); err != nil {
		b.Fatalf("%v", err)
	}
	tab.Do(`location.hash = "#/games"`)
	tab.Wait(`window.chooser = $("[type=file]")`)
	chooser := harness.Call(tab, runtime.Evaluate, runtime.EvaluateParams{Expression: "chooser"}).Result
	began := time.Now()
	harness.Call(tab, dom.SetFileInputFiles, dom.SetFileInputFilesParams{ObjectID: chooser.ObjectID, Files: []string{file.Name()}})
	tab.Wait(`$(".notice")?.textContent.includes("Backup restored")`)
	return time.Since(began)
}

// backupOf holds rated, timed games of forty moves, ten a day, against various levels and in various openings.
func backupOf(games int) string {
	openings := []string{"Sicilian Defense: Najdorf Variation", "Queen's Gambit Declined: Tartakower Defense", "Italian Game", "French Defense: Advance Variation"}
	game := randomGame(80)
	for _, node := range game.MainLine() {
		node.SetClock(5*time.Minute - time.Duration(node.Ply())*3217*time.Millisecond)
	}
	var backup strings.Builder
	backup.WriteString("tabiya-backup 1\n")
	add := func(key string, d *store.Document) {
		fmt.Fprintf(&backup, "%s\n\t%s\n", key, strings.ReplaceAll(d.Encode(), "\n", "\n\t"))
	}
	for i := range games {
		when, level := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC).Add(time.Duration(-i)*144*time.Minute), strconv.Itoa(400+i%21*100)
		game.Tags = chess.Tags{
			{Name: "Event", Value: "Casual game"}, {Name: "Site", Value: "Tabiya"}, {Name: "Date", Value: when.Format("2006.01.02")},
			{Name: "White", Value: "Player"}, {Name: "Black", Value: "Computer " + level}, {Name: "TimeControl", Value: "300+3"},
			{Name: "Opening", Value: openings[i%len(openings)]},
		}
		game.SetOutcome(chess.Outcome{Result: chess.Win(chess.Color(i % 2)), Reason: chess.Resignation})
		d := &store.Document{Body: pgn.Format(game)}
		for name, value := range map[string]string{"white": "human", "black": "computer", "level": level, "clock": "5+3"} {
			d.Set(name, value)
		}
		d.SetInt("saved", int(when.UnixMilli()))
		d.Set("summary", library.Summarize(game, d, nil).String())
		add(fmt.Sprintf("game/%d-%d", when.UnixMilli(), i), d)

		rated := &store.Document{}
		rated.Set("summary", rating.Game{Ended: time.Duration(when.UnixNano()), Level: 400 + i%21*100, HalfPoints: i % 3, Date: game.Tags.Get("Date")}.String())
		add("rating/"+strconv.Itoa(i), rated)
	}
	return backup.String() + "end\n"
}
