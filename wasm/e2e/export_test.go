package e2e

import (
	"strings"
	"testing"
)

func TestImageOfThePositionShown(t *testing.T) {
	t.Parallel()
	tab := embed(t, `<tabiya-board mode="diagram" fen="8/8/8/8/8/8/8/r7 w - - 0 1" style="--tabiya-light-square: rgb(10, 200, 30)"></tabiya-board>`)
	tab.Do(`const png = await createImageBitmap(await board.image("image/png"));
		const canvas = new OffscreenCanvas(png.width, png.height).getContext("2d");
		canvas.drawImage(png, 0, 0);
		window.pixel = (x, y) => [...canvas.getImageData(x, y, 1, 1).data].join()`)
	tab.Expect(`[pixel(50, 50), pixel(50, 755)]`, `["10,200,30,255","53,49,45,255"]`) // a8, and the rook on a1
	tab.Expect(`(await board.image("image/svg+xml")).type`, "image/svg+xml")
	if got := tab.Rejection(`board.image("image/gif")`); !strings.Contains(got, "image/png") {
		t.Errorf("a GIF was refused with %q", got)
	}
}

func TestBuiltIframeWorksInAnotherSite(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	tab.Open(site.Page(heard + site.Script() + `<tabiya-board mode="viewer" ply="1">[White "A &amp; B"] 1. e4 {5+3 #1} e5</tabiya-board>`))
	tab.Do(`navigator.clipboard.writeText = async (text) => (window.copied = text)`)
	for _, control := range []string{"Menu", "Share and export", "Embed in your own page", "Open at this move"} {
		tab.Press(control)
	}
	tab.Expect(`$(".preview tabiya-board").fen`, afterE4)
	tab.Axe()
	tab.Press("As an iframe, for sites that allow no scripts")
	tab.Press("Copy embed code")
	tab.Wait(`window.copied`)
	tab.Expect(`heard.length`, "2") // the preview's events stay inside

	tab.Visit(browser.NewSite().Page(tab.String(`copied`)))
	tab.Open(tab.String(`document.querySelector("iframe").src`))
	tab.WaitText("5+3 #1")
	tab.Expect(`board.fen`, afterE4)
}
