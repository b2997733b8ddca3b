package harness

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/page"
)

// A Download is what the browser really asks for, and what that comes to gzipped.
type Download struct {
	Files        []string
	Bytes, Limit int
}

// WeighViewer is all that a board needs to show a game.
func (b *Browser) WeighViewer(t T) Download {
	site, tab := b.NewSite(), b.NewTab(t)
	tab.Open(site.Page(site.Script() + `<tabiya-board mode="viewer">1. e4 e5 2. Nf3 Nc6 3. Bb5</tabiya-board>`))
	tab.Do(`await board.goTo(3); await sleep(500)`)
	files := b.Requested(site)
	return Download{files, Weigh(t, files), 1_050_000}
}

// WeighPage is all that the game's own page needs before its first move. The
// service worker is kept out, since it fetches the rest in the background.
func (b *Browser) WeighPage(t T) Download {
	site, tab := b.NewSite(), b.NewTab(t)
	Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: `delete Navigator.prototype.serviceWorker`})
	tab.Open(site.Bundle("index.html"))
	tab.Do(`await sleep(500)`)
	files := b.Requested(site)
	return Download{files, Weigh(t, files), 1_400_000}
}

// Requested returns the bundle's files that a site has been asked for.
func (b *Browser) Requested(site *Site) []string {
	var files []string
	for _, path := range site.Requests(BundlePath) {
		files = append(files, filepath.Join(b.Dist, cmp.Or(strings.TrimPrefix(path, BundlePath), "index.html")))
	}
	slices.Sort(files)
	return slices.Compact(files)
}

// Weigh adds up the files' gzipped sizes.
func Weigh(t T, files []string) (total int) {
	for _, file := range files {
		total += len(Gzipped(t, file))
	}
	return total
}

// Gzipped is a file as most hosts send it.
func Gzipped(t T, file string) []byte {
	content, err := os.ReadFile(file)
	if err != nil {
		t.Fatalf("%v", err)
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // The level is valid.
	_, _ = w.Write(content)                                    // A buffer takes everything.
	_ = w.Close()
	return packed.Bytes()
}
