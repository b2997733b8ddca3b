package e2e

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

const shortViewer = `<tabiya-board mode="viewer">1. e4 e5 2. Qh5 Ke7 3. Qxe5#</tabiya-board>`

func TestDownloadsStayWithinTheirLimits(t *testing.T) {
	t.Parallel()
	for _, download := range []harness.Download{browser.WeighViewer(t), browser.WeighPage(t)} {
		if download.Bytes > download.Limit {
			t.Errorf("%v come to %d bytes gzipped, and the limit is %d", download.Files, download.Bytes, download.Limit)
		}
	}
}

func TestABoardMovesUpWithItsGame(t *testing.T) {
	t.Parallel()
	site, tab := uncachedSite(), browser.NewTab(t)
	tab.Open(site.Page(site.Script() + shortViewer + shortViewer))
	tab.Do(`await board.goTo(2); await board.flip(); board.setAttribute("mode", "analysis"); await board.move("Nf3")`)
	tab.Expect(`[board.pgn.includes("(2. Nf3)"), `+whiteIsBelow+`]`, "[true,false]")
	tab.Expect(`(await boards[1].review()).moves.length`, "5")
	if got := site.Requests("assets/page"); len(got) != 1 {
		t.Errorf("the full program was fetched as %v", got)
	}
}

func TestBoardsThatArriveTogetherShareOneProgram(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	tab.Open(site.Page(site.Script() + shortViewer + twoPeople))
	if got := site.Requests("assets/viewer"); len(got) > 0 {
		t.Errorf("beside the full program, %v was fetched", got)
	}
}

// failing answers for the files with that in their path, until it is told to stop.
func failing(site *harness.Site, part string) (stop func()) {
	var mended atomic.Bool
	site.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		fails := strings.Contains(r.URL.Path, part) && !mended.Load()
		if fails {
			http.NotFound(w, r)
		}
		return fails
	})
	return func() { mended.Store(true) }
}

func TestABoardThatCannotMoveUpGoesOn(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	mend := failing(site, "assets/page")
	tab.AllowErrors("404")
	tab.Open(site.Page(site.Script() + shortViewer))
	if got := tab.Rejection(`board.review()`); !strings.Contains(got, "could not load") {
		t.Errorf("review() rejected with %q", got)
	}
	tab.Do(`await board.goTo(1); await board.ready`)
	tab.Expect(`board.fen`, afterE4)
	mend()
	tab.Expect(`(await board.review()).moves.length`, "5")
}

func TestThePageMovesUpToTrainWithItsGame(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	failing(site, "sw.js")
	mend := failing(site, "assets/trainer")
	tab.AllowErrors("404")
	tab.Open(site.Bundle(""))
	tab.Do(`await board.move("e4"); location.hash = "#/progress"`)
	tab.Wait(`$(".vacant")?.textContent.includes("could not be downloaded")`)
	tab.Do(`await board.ready`)

	mend()
	tab.Do(`$("[data-on='standin.retry']").click(); await board.ready`)
	tab.Expect(`[location.hash, localStorage["tabiya:trains"]]`, `["#/progress","true"]`)
	tab.Do(`history.back()`)
	tab.Wait(`$(".square") && board.pgn.includes("1. e4")`)

	before := len(site.Requests("assets/page"))
	tab.Reload()
	if got := site.Requests("assets/page"); len(got) > before {
		t.Errorf("someone who has trained was given the smaller program first: %v", got)
	}
}

func TestAllBoardsRecoverFromAFailedDownload(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	mend := failing(site, ".wasm")
	tab.AllowErrors("404")
	tab.Visit(site.Page(site.Script() + shortViewer + shortViewer))
	tab.Expect(`events.length`, "2")
	mend()
	tab.Do(`await board.flip()`)
	tab.Wait(`boards[1].shadowRoot.querySelector(".move")`)
}

func TestFarBoardsWaitUntilTheyAreNearOrUsed(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	tab.Visit(site.Page(site.Script() + strings.Repeat(shortViewer, 30) + twoPeople))
	const drawn = `[0, 10, 20, 25].map((i) => Boolean(boards[i].shadowRoot?.querySelector(".square")))`
	tab.Expect(drawn, "[true,false,false,false]")
	tab.Do(`await boards[10].ready; boards[20].scrollIntoView()`)
	tab.Expect(drawn, "[true,true,true,false]")
	if got := site.Requests("assets/page"); len(got) > 0 {
		t.Errorf("a board that nobody has seen fetched %v", got)
	}
	tab.Expect(`(dispatchEvent(new Event("beforeprint")), boards[25].shadowRoot.querySelectorAll(".square").length)`, "64")
}
