package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

// measureSize weighs the files that the browser really asks for: as a viewer, as the game's page, and in play.
func measureSize(b *bench) {
	viewer, page := b.WeighViewer(b), b.WeighPage(b)
	b.report("a viewer, gzipped", megabytes(viewer.Bytes), "limit: "+megabytes(viewer.Limit))
	b.report("the game's page, before its first move", megabytes(page.Bytes), "limit: "+megabytes(page.Limit))

	site, tab := b.NewSite(), b.NewTab(b)
	tab.Open(site.Page(site.Script() + `<tabiya-board white="computer" black="human" level="1200"></tabiya-board>`))
	tab.Wait(`events.length > 0`)
	tab.Do(`await sleep(1000)`) // The opening names are asked for only after the first move.
	rest := slices.DeleteFunc(b.Requested(site), func(file string) bool { return slices.Contains(page.Files, file) })
	b.report("what playing adds, the engine and its networks", megabytes(harness.Weigh(b, rest)), "")

	if script := os.Getenv("STOCKFISH_JS"); script != "" {
		b.report("Stockfish 19 lite", megabytes(harness.Weigh(b, []string{script, strings.TrimSuffix(script, ".js") + ".wasm"})), "the peer")
	}
}

func megabytes(bytes int) string { return fmt.Sprintf("%.3f MB", float64(bytes)/1e6) }
