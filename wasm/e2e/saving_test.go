package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/page"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

func TestAReloadBringsBackTheGameAndItsClocks(t *testing.T) {
	t.Parallel()
	tab := browser.NewTab(t)
	onEveryPage(tab, `Date.now = () => 1e12 + 1000 * (sessionStorage.seconds ?? 0)`)
	tab.Open(browser.NewSite().Bundle(""))
	startTwoPlayers(tab, "5+3")
	tab.Play("e2e4 e7e5")
	tab.Do(`sessionStorage.seconds = 20`)
	tab.Play("g1f3")
	tab.Expect(clockFaces, "4:43 5:00")

	tab.Reload()
	tab.Expect(`[`+moveList+`, `+clockFaces+`]`, `["e4 e5 Nf3","4:43 5:00"]`)
	tab.Do(`sessionStorage.seconds = 30`)
	tab.Play("b8c6")
	tab.Expect(`[`+moveList+`, `+clockFaces+`]`, `["e4 e5 Nf3 Nc6","4:43 4:53"]`)
}

func TestPlayGoesOnWhenStorageIsFullOrBlocked(t *testing.T) {
	t.Parallel()
	for notice, script := range map[string]string{
		"storage is full": `IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
			throw new DOMException("no room", "QuotaExceededError");
		}`,
		"blocks storage": `for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
			Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError") } });
		}`,
	} {
		tab := embed(t, `<script>`+script+`</script><tabiya-board black="human" storage-key="club"></tabiya-board>`)
		tab.Play("e2e4")
		tab.WaitText(notice)
		tab.Play("e7e5")
		expectPosition(t, tab, afterE4E5)
		tab.Expect(savedPlies, "2")
	}
}

func TestSettingsTakeEffectAndAreRemembered(t *testing.T) {
	t.Parallel()
	const (
		colors = `[$(".app"), $(".square.dark")].map((e) => getComputedStyle(e).backgroundColor)`
		listen = `window.notes = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++`
	)
	tab := browser.NewTab(t)
	onEveryPage(tab, listen)
	tab.Open(browser.NewSite().Bundle(""))
	startTwoPlayers(tab)
	tab.Play("e2e4")
	tab.Wait(`notes > 0 && $("[data-file]")`)
	tab.Do(`window.before = ` + colors)

	for _, control := range []string{"Menu", "Settings", "Dark", "Green", "Sound", "Coordinates", "Show legal moves", "Always promote to a queen", "Close"} {
		tab.Press(control)
	}
	tab.Wait(colors + `.every((color, i) => color !== before[i])`)
	chosen := tab.String(colors)

	tab.Reload()
	tab.Expect(colors, chosen)
	load(tab, aboutToPromote)
	tab.Click("c7")
	tab.Expect(squaresWith(":is([aria-selected], .target, [data-file], [data-rank])"), "c7")
	tab.Click("c8")
	expectPosition(t, tab, "2Q5/8/8/8/7k/8/8/K7 b - - 0 1")
	tab.Expect(`notes`, "0")
}

// onEveryPage runs a script before those of each page that the tab opens.
func onEveryPage(tab *harness.Tab, script string) {
	harness.Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}
