package e2e

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

// playsAMove checks that the board and its engine both work.
func playsAMove(tab *harness.Tab) {
	tab.Play("e2e4")
	tab.Expect(`events.map((e) => e.type)`, `["tabiya-move","tabiya-move"]`)
}

// A breach of the policy is a console error, which fails the test.
func TestStrictPolicyAndWrongTypeOnOneOrigin(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	site.SetHeader("Content-Security-Policy", "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'")
	site.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			w.Header().Set("Content-Type", "application/octet-stream")
		}
		return false
	})
	tab.AllowErrors("favicon.ico")
	tab.Open(site.Page(site.Script() + `<tabiya-board level="400" clock="5+0"></tabiya-board>`))
	playsAMove(tab)
	for _, mode := range []string{"analysis", "viewer", "editor"} {
		tab.Do(`board.setAttribute("mode", "` + mode + `")`)
		tab.Frame()
	}
}

func TestStrictPolicyFromAnotherOrigin(t *testing.T) {
	t.Parallel()
	host, bundle, tab := browser.NewSite(), browser.NewSite(), browser.NewTab(t)
	bundle.SetHeader("Access-Control-Allow-Origin", "*")
	host.SetHeader("Content-Security-Policy",
		"default-src 'none'; script-src 'wasm-unsafe-eval' "+bundle.URL+"; connect-src "+bundle.URL+"; worker-src blob:")
	tab.AllowErrors("favicon.ico")
	tab.Open(host.Page(bundle.Script() + `<tabiya-board level="400"></tabiya-board>`))
	playsAMove(tab)
	if asked := host.Requests(harness.BundlePath); len(asked) > 0 {
		t.Errorf("the host was asked for %v", asked)
	}
}

func TestIframeForm(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	tab.Open(site.Bundle("embed.html?level=400&clock=7+2&orientation=black&engine=other.js&standalone&storage-key=tabiya"))
	tab.Expect(whiteIsBelow, "false")
	tab.WaitText("7:00")
	playsAMove(tab)
	tab.Expect(`[board.getAttributeNames().sort(), board.getAttribute("storage-key"), await navigator.serviceWorker.getRegistrations()]`,
		`[["clock","level","orientation","storage-key"],"embed-tabiya",[]]`)
	if asked := site.Requests("other.js"); len(asked) > 0 {
		t.Errorf("a link chose the engine: %v", asked)
	}

	tab.Open(site.Bundle("embed.html?mode=viewer#pgn=" + url.QueryEscape("1. e4 {<img src=comment.png>} e5 *")))
	tab.Do(`await board.goTo(1)`)
	tab.WaitText("<img src=comment.png>")

	// The test can look into a frame of the same origin, even when the host may run no script.
	host := site.Page(`<iframe title="Chess" src="` + site.Bundle("embed.html?white=computer&black=human&level=400") + `"></iframe>`)
	site.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if site.URL+r.URL.Path == host {
			w.Header().Set("Content-Security-Policy", "script-src 'none'")
		}
		return false
	})
	tab.Visit(host)
	tab.Wait(`frames[0].document.querySelector("tabiya-board").fen.includes(" b ")`)
}

func TestExamplesPage(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	tab.Open(site.Bundle("examples.html"))
	tab.Expect(`[...new Set(boards.map((b) => b.getAttribute("mode") ?? "play"))].sort()`, `["analysis","diagram","editor","play","puzzle","viewer"]`)

	viewer := tab.Board(1)
	viewer.Do(`await board.goTo(16)`)
	for _, text := range []string{"Richard Réti", "Savielly Tartakower", "stand on the d-file", "Be7", "shields the king"} {
		viewer.WaitText(text)
	}

	puzzle := tab.Board(3)
	puzzle.Play("d5g8")
	puzzle.Wait(`board.fen.startsWith("6rk/")`)
	puzzle.Play("h6f7")
	puzzle.Wait(`/solved/i.test($(".frame").innerText)`)
	tab.Expect(errorsSoFar, "[]")
}

func TestCopiedEmbedCodeWorksInAnotherSite(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	site.SetHeader("Access-Control-Allow-Origin", "*")
	tab.Open(site.Bundle(""))
	tab.Do(`await board.load('[White "A & <B>"]\n\n1. e4 {</tabiya-board>} e5 1-0');
		navigator.clipboard.writeText = async (text) => (window.copied = text)`)
	tab.Press("Menu")
	tab.Press("Share and export")
	tab.Press("Embed in your own page")
	tab.Press("Copy embed code")
	tab.Wait(`window.copied`)

	tab.Open(browser.NewSite().Page(tab.String(`copied`)))
	tab.WaitText("A & <B>")
	tab.Expect(`board.goTo(2).then(() => board.fen)`, afterE4E5)
}

func TestBundleCarriesItsNotices(t *testing.T) {
	t.Parallel()
	notices := readFile(t, browser.Dist, "LICENSES.txt")
	for _, name := range []string{"MIT License", "The Go Authors", "The Vecty Authors", "CC0"} {
		if !strings.Contains(notices, name) {
			t.Errorf("LICENSES.txt lacks %q", name)
		}
	}
}
