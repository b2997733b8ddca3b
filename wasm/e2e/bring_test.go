package e2e

import (
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
	"github.com/tabiya/tabiya/wasm/internal/sites/fakesites"
)

// withStandIns opens a tab whose requests to the two sites go to a server on loopback.
// The page itself has no way to name another host.
func withStandIns(t *testing.T, hosts *fakesites.Sites) *harness.Tab {
	server, tab := httptest.NewServer(hosts), browser.NewTab(t)
	t.Cleanup(server.Close)
	onEveryPage(tab, `{
		const real = fetch;
		const local = (address) => address.replace(/^https:\/\/(lichess\.org|api\.chess\.com)(?=\/)/, `+harness.Quote(server.URL)+`);
		window.fetch = (request, options) => real(typeof request === "string" ? local(request) : request, options);
	}`)
	tab.AllowErrors(server.URL, "Failed to load resource")
	return tab
}

// goBringing starts in My games, and waits until the board has moved up to the trainer.
func goBringing(tab *harness.Tab) {
	tab.Press("Bring your games")
	tab.WaitText("Where you play")
	tab.Ready()
}

func askFor(tab *harness.Tab, name string) {
	tab.Fill("Username or Lichess game address", name)
	tab.Keys(kb.Enter)
}

func TestBringingGamesAndReviewingThemAll(t *testing.T) {
	t.Parallel()
	hosts := &fakesites.Sites{CutAfter: 1, Pause: 50 * time.Millisecond}
	hosts.Add("Ann", 2)
	tab := withStandIns(t, hosts)
	tab.Open(browser.NewSite().Bundle("#/games"))
	goBringing(tab)
	askFor(tab, "nobody")
	tab.WaitText("Lichess has no player called nobody")
	askFor(tab, "Ann")
	tab.WaitText("was cut. Try again to get the rest. 1 game was added")
	tab.Axe()

	tab.Press("Review all")
	tab.WaitText("Reviewing.")
	tab.Reload()
	tab.WaitText("Your game is reviewed")
}

func TestStoppingADownload(t *testing.T) {
	t.Parallel()
	hosts := &fakesites.Sites{Pause: 300 * time.Millisecond}
	hosts.Add("Ann", 100)
	tab := withStandIns(t, hosts)
	tab.Open(browser.NewSite().Bundle("#/games"))
	goBringing(tab)
	askFor(tab, "Ann")
	tab.WaitText("so far")
	tab.Press("Stop")
	tab.WaitText("Stopped.")
	tab.Expect(`[(await board.games())[0].white, board.shadowRoot.activeElement.textContent]`, `["rival99","Bring games"]`)
}

func TestAPastedAddressAndChessCom(t *testing.T) {
	t.Parallel()
	hosts := &fakesites.Sites{}
	hosts.Add("Ann", 2)
	tab := withStandIns(t, hosts)
	tab.Open(browser.NewSite().Bundle(""))
	tab.Do(`const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", "https://lichess.org/gAme0001");
		document.dispatchEvent(new ClipboardEvent("paste", {clipboardData}))`)
	tab.WaitText("Tabiya asks lichess.org for this game")
	tab.Press("Get the game")
	tab.Wait(`board.pgn.includes("Qxe5#")`)

	tab.Do(`location.hash = "#/games"`)
	goBringing(tab)
	askFor(tab, "chess.com/member/ann")
	tab.WaitText("2 games were added")
	if !slices.ContainsFunc(hosts.Requests(), func(r string) bool { return strings.HasSuffix(r, "/2026/09/pgn") }) {
		t.Errorf("the requests were %v", hosts.Requests())
	}
}

func TestAPolicyThatBlocksTheSites(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), withStandIns(t, &fakesites.Sites{})
	site.SetHeader("Content-Security-Policy", "connect-src 'self'")
	tab.Open(site.Bundle("#/games"))
	goBringing(tab)
	askFor(tab, "Ann")
	tab.WaitText("The request to lichess.org was blocked")
}
