//go:build js && wasm

package dom

import (
	"cmp"
	"strings"
	"syscall/js"

	"github.com/tabiya/tabiya/wasm/internal/browser"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/picture"
)

// Art implements view.Page.
func (p *page) Art() view.Art {
	style := js.Global().Call("getComputedStyle", p.find(".app"))
	return view.Art{
		// An element outside the page has no style.
		Light:   cmp.Or(style.Call("getPropertyValue", "--light").String(), "#ecdcc0"),
		Dark:    cmp.Or(style.Call("getPropertyValue", "--dark").String(), "#b08a64"),
		Symbols: p.frame.Call("getRootNode").Call("querySelector", ".piece-set").Get("innerHTML").String(),
	}
}

// blob makes a file of an SVG: as it is, or for image/png drawn by the browser.
func (p *page) blob(svg, kind string, done func(js.Value, error)) {
	browser.Await(p.platform.Loader.Call("picture", svg, kind), func(blob js.Value, err error) {
		if err != nil {
			err = msg.NewError("export.no-png")
		}
		done(blob, err)
	})
}

// DownloadImage implements view.Page.
func (p *page) DownloadImage(name, svg string, failed func(error)) {
	p.blob(svg, view.Pick(strings.HasSuffix(name, ".png"), "image/png", "image/svg+xml"), func(blob js.Value, err error) {
		if err != nil {
			p.do(func() { failed(err) })
			return
		}
		p.platform.Offer(name, blob)
	})
}

// Image gives the position shown as a Blob of that type.
func (b *Board) Image(kind string, done func(js.Value, error)) {
	b.page.blob(picture.Shown(&b.shell.Env).File(b.page.Art()), kind, done)
}
