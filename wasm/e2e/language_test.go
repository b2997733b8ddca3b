package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp/kb"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

const (
	languageShown = `$(".app").lang`
	lastMoveShown = `$(".moves [aria-current]")?.textContent`
)

func TestThePageFollowsTheBrowserUntilALanguageIsChosen(t *testing.T) {
	t.Parallel()
	site, tab := uncachedSite(), browser.NewTab(t)
	harness.Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: `Object.defineProperty(navigator, "languages", { value: ["nl", "de-CH", "en"] })`,
	})
	tab.HearReleases()
	tab.Open(site.Bundle(""))
	tab.Expect(`[document.documentElement.lang, `+languageShown+`]`, `["de","de"]`)
	tab.ClickAt(tab.Find(".entry input"))
	tab.Keys("Sf3" + kb.Enter)
	tab.Wait(`board.pgn.includes("1. Nf3") && $(".moves").textContent.includes("Sf3")`)

	tab.Do(`$(".bar [data-on='menu.title']").click()`)
	tab.ClickAt(tab.Find(`[data-on="settings.title"]`))
	tab.Find("select")
	tab.Do(`$("select").value = "ru"; $("select").dispatchEvent(new Event("input", { bubbles: true }))`)
	tab.Wait(`$(".moves").textContent.includes("Кf3")`)
	tab.Axe()
	tab.Wait(`(await caches.keys()).length && (await (await caches.open((await caches.keys())[0])).keys()).some(({ url }) => url.includes("words_ru"))`)
	if got := append(site.Requests("words_es"), site.Requests("words_fr")...); len(got) > 0 {
		t.Errorf("%v was fetched, and never used", got)
	}

	disconnect(site, tab)
	tab.Reload()
	tab.Expect(languageShown, "ru")
}

func TestAGuestSpeaksTheLanguageOfThePageAroundIt(t *testing.T) {
	t.Parallel()
	tab := embed(t, `<div lang="es-MX">`+shortViewer+`</div><div lang="ja">`+shortViewer+`</div>`)
	tab.Expect(`[`+languageShown+`, `+lastMoveShown+`, document.documentElement.lang]`, `["es","Dxe5#","en"]`)
	tab.Board(1).Expect(`[`+languageShown+`, `+lastMoveShown+`]`, `["en","Qxe5#"]`)

	// What a script gives and gets stays English.
	tab.Expect(`(await board.goTo(2), (await board.move("Nf3")).san)`, "Nf3")
	tab.Expect(`await board.move("Ke6").catch(({ message }) => message.startsWith("illegal move"))`, "true")

	tab.Do(`boards[1].parentNode.lang = "de"`)
	tab.Board(1).Expect(`[`+languageShown+`, `+lastMoveShown+`]`, `["de","Dxe5#"]`)
}

func TestALanguageThatCannotBeFetchedLeavesEnglish(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	mend := failing(site, "words_fr")
	tab.AllowErrors("404")
	tab.Open(site.Page(site.Script() + `<div lang="fr">` + shortViewer + `</div>`))
	tab.WaitText("Français could not be downloaded")
	mend()
	tab.Press("Try again")
	tab.Expect(`[`+languageShown+`, $(".notice")]`, `["fr",null]`)
}
