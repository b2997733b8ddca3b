package e2e

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

// setShown names the set whose knight the board draws.
const setShown = `$$("[id^=sample-]").find((sample) => sample.innerHTML === $("#knight").innerHTML).id.replace("sample-", "")`

func TestOurPieceSetsUnderTheStrictPolicy(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	site.SetHeader("Content-Security-Policy", "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'")
	tab.AllowErrors("favicon.ico")
	tab.Open(site.Page(site.Script() + `<tabiya-board pieces="Modern" storage-key="k"></tabiya-board><tabiya-board mode="viewer"></tabiya-board>`))
	tab.Expect(setShown, "modern")

	tab.Press("Menu")
	tab.Press("Settings")
	tab.Press("Storybook")
	tab.Expect(setShown, "storybook")
	tab.Board(1).Expect(setShown, "classic")
	tab.Reload()
	tab.Expect(setShown, "storybook")

	tab.Do(`board.setAttribute("pieces", "classic")`)
	tab.Expect(setShown, "classic")
	tab.Expect(errorsSoFar, "[]")
}

func TestAnOwnersPieces(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	const picture = `<svg xmlns="http://www.w3.org/2000/svg" width="45" height="45"><script>fetch("/ran")</script><circle cx="22" cy="22" r="16"/></svg>`
	for _, side := range "wb" {
		for _, role := range "KQRBNP" {
			site.File(fmt.Sprintf("/own/%c%c.svg", side, role), "image/svg+xml", picture)
		}
	}
	site.File("/part/wK.svg", "image/svg+xml", picture)
	const blackKnight = `[getComputedStyle($(".black.knight")).backgroundImage.replace(location.origin, ""), getComputedStyle($(".black.knight use")).display]`

	tab.Open(site.Bundle("embed.html?mode=viewer&pieces=/own"))
	tab.Expect(blackKnight, `["url(\"/own/bN.svg\")","none"]`)

	tab.AllowErrors("404")
	tab.Do(`board.setAttribute("pieces", "/part/")`)
	tab.WaitText("wQ.svg could not be loaded")
	tab.Expect(blackKnight, `["none","inline"]`)
	tab.Expect(errorsSoFar+".length", "1")
	tab.Do(`board.setAttribute("pieces", "/own/?v=2")`)
	tab.Expect(blackKnight, `["url(\"/own/bN.svg?v=2\")","none"]`)
	tab.Wait(`!$(".notice")`)

	for _, address := range []string{`javascript:fetch("/ran")//`, "http://["} {
		tab.Open(site.Bundle("embed.html?mode=viewer&pieces=" + url.QueryEscape(address)))
		tab.WaitText("Bad pieces")
	}
	if asked := site.Requests("/ran"); len(asked) > 0 {
		t.Error("a link ran a script")
	}
}

func TestTextIsReadableOnAHostsColours(t *testing.T) {
	t.Parallel()
	tab := embed(t, `<tabiya-board black="human" clock="5+0"></tabiya-board>`)
	tab.Play("e2e4 e7e5")
	for _, c := range []struct{ theme, style string }{
		{"dark", "--tabiya-accent: navy"},
		{"light", "--tabiya-accent: oklch(0.95 0.2 105)"},
		{"light", "--tabiya-surface: #14213d"},
		{"dark", "--tabiya-surface: ivory; --tabiya-accent: gold"},
		{"light", "--tabiya-surface: #2b6cb0; --tabiya-background: white"},
		{"light", "--tabiya-background: #111"},
		{"dark", ""},
	} {
		tab.Do(`board.setAttribute("theme", "` + c.theme + `"); board.style = "` + c.style + `"; await sleep(100)`)
		t.Log(c)
		tab.Axe()
	}
	tab.Expect(`$(".frame").getAttribute("style")`, "null")
}

func TestAnOldBrowserIsTold(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	const safari16 = `<script>
		delete Document.prototype.adoptedStyleSheets;
		window.CSSStyleSheet = function () { throw new TypeError("Illegal constructor") };
	</script>`
	tab.Visit(site.Page(safari16 + site.Script() + twoPeople))
	tab.WaitText("Safari 16.4")
	if message := tab.Rejection(`board.ready`); !strings.Contains(message, "too old") {
		t.Errorf("ready rejected with %q", message)
	}

	// One that lacks color-mix() may not even parse the script.
	site.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path != harness.BundlePath+"page.css" {
			return false
		}
		w.Header().Set("Content-Type", "text/css")
		_, _ = fmt.Fprint(w, strings.ReplaceAll(readFile(t, browser.Dist, "page.css"), "color-mix", "unknown"))
		return true
	})
	tab.Visit(site.Bundle("embed.html"))
	tab.Wait(`document.body.innerText.includes("Safari 16.4") && !board.offsetWidth`)
}
