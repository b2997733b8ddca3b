package main

import (
	"net/http"
	"os"
	"path/filepath"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

// measureFirstReply has a board start an engine and play a move with it. With
// stockfish.js, that also shows that the engine attribute takes the real thing.
func measureFirstReply(b *bench) {
	script := os.Getenv("STOCKFISH_JS")
	if script == "" {
		b.Fatalf("STOCKFISH_JS must name stockfish.js; `make bench` installs it")
	}
	site, elsewhere := b.NewSite(), b.NewSite()
	elsewhere.SetHeader("Access-Control-Allow-Origin", "*")
	for _, s := range []*harness.Site{site, elsewhere} {
		s.Folder("/stockfish/", http.Dir(filepath.Dir(script)))
	}
	path := "/stockfish/" + filepath.Base(script)

	for _, engine := range []struct{ name, address string }{
		{"our engine", ""},
		{"stockfish.js", path},
		{"stockfish.js from another origin", elsewhere.URL + path},
	} {
		tab := b.NewTab(b)
		tab.Open(site.Page(site.Script() + `<tabiya-board black="human" level="1400" engine="` + engine.address + `"></tabiya-board>`))
		took := harness.Eval[float64](tab, `new Promise((resolve, reject) => {
			const asked = performance.now();
			board.addEventListener("tabiya-move", () => resolve(performance.now() - asked));
			board.addEventListener("tabiya-error", ({ detail }) => reject(new Error(detail.message)));
			board.setAttribute("white", "computer");
		})`)
		b.report("first move by "+engine.name, milliseconds(took), "from a cold start, the page's pause included")
		b.closeTabs()
	}
}
