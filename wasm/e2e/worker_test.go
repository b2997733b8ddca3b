package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

const newEngine = `new Worker("` + harness.BundlePath + `tabiya-engine.js")`

func TestWorkerQueuesEarlyLinesAndHasTheVectorKernel(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	tab.Visit(site.Page(""))
	tab.Do(`const worker = ` + newEngine + `;
		window.heard = [];
		worker.onmessage = ({ data }) => heard.push(data);
		for (const line of ["uci", "isready", "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "go depth 3", "bench"]) worker.postMessage(line)`)
	tab.Expect(`heard.filter((line) => /^(uciok|readyok|bestmove|Kernel)/.test(line))`, `["uciok","readyok","bestmove a1a8","Kernel: simd128"]`)
}

func TestWorkerFiresErrorWithoutItsModule(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	tab.AllowErrors("404")
	site.Intercept(missing(".wasm"))
	tab.Visit(site.Page(""))
	message := tab.String(`new Promise((resolve) => (` + newEngine + `.onerror = (event) => resolve(event.message)))`)
	if !strings.Contains(message, ".wasm answered with status 404") {
		t.Errorf("the error says %q", message)
	}
}

// missing answers 404 for the paths that contain part.
func missing(part string) func(http.ResponseWriter, *http.Request) bool {
	return func(w http.ResponseWriter, r *http.Request) bool {
		if !strings.Contains(r.URL.Path, part) {
			return false
		}
		http.NotFound(w, r)
		return true
	}
}
