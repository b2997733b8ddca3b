//go:build js && wasm

package view

import (
	"strings"
	"syscall/js"

	"github.com/tabiya/tabiya/wasm/internal/browser"
)

func (r *Root) share() *node {
	a, f := r.app, &r.forms
	return div("menu",
		r.copier("share", "link", r.link),
		r.copier("copy", "PGN", a.PGN),
		r.button("row", "download", "Download PGN", func() { r.platform.Download(a.FileName(), a.PGN()) }),
		r.button("row", "review", "Download annotated PGN", r.downloadAnnotated).when(a.Review() != nil),
		r.copier("copy", "FEN", a.FEN),
		r.copier("copy", "text diagram", a.Diagram).enabled(a.Diagram() != ""),
		r.copier("copy", "embed code", func() string { return a.EmbedCode(r.bundle() + "tabiya.js") }),
		text("p", "quiet copied", f.copied).role("status"),
		el("textarea", "field code").named("Text to copy").attr("readonly", "").attr("rows", "4").value(f.text).when(f.text != ""),
	)
}

// copier copies a text, and shows it too, for where there is no clipboard.
func (r *Root) copier(symbol, what string, content func() string) *node {
	return r.button("row", symbol, "Copy "+what, func() {
		r.forms.text = content()
		browser.Copy(r.forms.text, func(copied bool) {
			r.forms.copied = pick(copied, "Copied the "+what+".", "The clipboard is out of reach here. Copy the "+what+" from below.")
			r.Redraw()
		})
	})
}

func (r *Root) bundle() string { return r.platform.Loader.Get("base").String() }

// link leads to this page if it is the game's own, and else to the bundle's.
func (r *Root) link() string {
	page := r.bundle()
	if r.app.Options.Standalone {
		page, _, _ = strings.Cut(js.Global().Get("location").Get("href").String(), "#")
	}
	return page + r.app.LinkFragment()
}
