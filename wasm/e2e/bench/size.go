package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

// measureSize weighs the files that the browser really asks for, first as a viewer and then in play.
func measureSize(b *bench) {
	site, tab := b.NewSite(), b.NewTab(b)
	tab.Open(site.Page(site.Script() + `<tabiya-board mode="viewer">1. e4 e5 2. Nf3 Nc6 3. Bb5</tabiya-board>`))
	tab.Do(`await board.goTo(5); await sleep(1000)`)
	viewer := b.requested(site)
	b.report("a viewer, gzipped", b.weigh(viewer), "target: at most 1.15 MB")

	tab.Open(site.Page(site.Script() + `<tabiya-board white="computer" black="human" level="max"></tabiya-board>`))
	tab.Wait(`events.length > 0`)
	tab.Do(`await sleep(1000)`) // The opening names are asked for only after the first move.
	rest := slices.DeleteFunc(b.requested(site), func(file string) bool { return slices.Contains(viewer, file) })
	b.report("what playing adds, the engine and its network", b.weigh(rest), "target: at most 1.15 MB")

	if script := os.Getenv("STOCKFISH_JS"); script != "" {
		b.report("Stockfish 19 lite", b.weigh([]string{script, strings.TrimSuffix(script, ".js") + ".wasm"}), "the peer")
	}
}

// requested returns the bundle's files that a site has been asked for.
func (b *bench) requested(site *harness.Site) []string {
	var files []string
	for _, path := range site.Requests(harness.BundlePath) {
		files = append(files, filepath.Join(b.Dist, strings.TrimPrefix(path, harness.BundlePath)))
	}
	slices.Sort(files)
	return slices.Compact(files)
}

func (b *bench) weigh(files []string) string {
	total := 0
	for _, file := range files {
		total += len(b.gzipped(file))
	}
	return fmt.Sprintf("%.3f MB", float64(total)/1e6)
}

func (b *bench) gzipped(file string) []byte {
	content, err := os.ReadFile(file)
	if err != nil {
		b.Fatalf("%v", err)
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // The level is valid.
	_, _ = w.Write(content)                                    // A buffer takes everything.
	_ = w.Close()
	return packed.Bytes()
}
