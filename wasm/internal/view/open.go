//go:build js && wasm

package view

import (
	"strconv"
	"strings"
	"syscall/js"

	"github.com/tabiya/tabiya/wasm/internal/app"
	"github.com/tabiya/tabiya/wasm/internal/browser"
	"github.com/tabiya/tabiya/wasm/internal/catalog"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

const (
	// listPage is how many games a list draws before it is asked for more.
	listPage = 40
	// longPaste is where a paste is opened at once, as a textarea would choke on it.
	longPaste = 100_000
)

// listenForGames opens what is pasted or dropped on surface.
func (r *Root) listenForGames(surface js.Value) {
	a := r.app
	accepting := func() bool { return !a.Fixed() && !a.Options.Bare }
	r.listen(surface, "dragover", func(event js.Value) {
		if accepting() {
			event.Call("preventDefault")
		}
	})
	receive := func(event, transfer js.Value) {
		if !accepting() || !transfer.Truthy() {
			return
		}
		if file := transfer.Get("files").Index(0); file.Truthy() {
			event.Call("preventDefault")
			r.openFile(file)
			return
		}
		data, err := browser.Bytes(transfer.Call("getData", "text/plain"))
		// Text goes into a field if it fits there; the Move field has no use for a game.
		_, isFEN := catalog.FEN(data)
		typed := within(event, "input, textarea").Truthy() && err == nil && len(data) < longPaste
		if typed && (!within(event, ".entry").Truthy() || !isFEN && len(data) < 20) || err == nil && len(data) == 0 {
			return
		}
		event.Call("preventDefault")
		r.openData(data, err)
	}
	r.listen(surface, "drop", func(event js.Value) { receive(event, event.Get("dataTransfer")) })
	r.listen(surface, "paste", func(event js.Value) { receive(event, event.Get("clipboardData")) })
}

func (r *Root) openFile(file js.Value) { browser.ReadFile(file, r.openData) }

func (r *Root) openData(data []byte, err error) {
	r.app.Do(func() {
		if r.app.Refuse(err); err == nil {
			r.app.Open(data)
		}
	})
}

func (r *Root) open() *node {
	chooser := r.on(el("input", "unseen").attr("type", "file"), "file", func(control, _ js.Value) {
		if file := control.Get("files").Index(0); file.Truthy() {
			r.openFile(file)
		}
		control.Set("value", "") // so that the same file can be chosen again
	})
	return div("form",
		r.field("textarea", "FEN or PGN", r.forms.text, r.setText).attr("rows", "7").
			attr("placeholder", "Paste a FEN or a PGN, or drop a file here").also("code").first(),
		div("buttons",
			el("label", "secondary", chooser, text("span", "", "Choose a file")),
			r.button("primary", "", "Open", func() { r.app.Open([]byte(r.forms.text)) }),
		),
	)
}

type fileKey struct {
	file  *catalog.Catalog
	query string
	rows  int
}

// file lists the games of the file that was opened last.
func (r *Root) file() *node {
	a, file := r.app, r.app.Import.File
	if file == nil {
		return div("")
	}
	found := file.Search(r.forms.text)
	shown := found[:min(len(found), listPage+r.forms.extra)]
	count := speech.Count(len(file.Items), "game")
	if len(found) < len(file.Items) {
		count = strconv.Itoa(len(found)) + " of " + count
	}
	return div("form tall",
		r.field("input", "Search games", r.forms.text, r.setText).attr("placeholder", "Player, event, date or result").first(),
		div("actions", text("p", "quiet", count).attrIf(!file.Reading(), "role", "status"), progress("Reading the file", file.Percent()).when(file.Reading())),
		div("").holding(fileKey{file, r.forms.text, len(shown)}, func() *node {
			list := el("ul", "games")
			for i, item := range shown {
				detail := strings.Trim(app.Date(item.Tags)+" · "+strings.Trim(item.Tags.Get("Event"), "?"), " ·")
				row := gameRow(strconv.Itoa(item.Number)+". "+app.Title(item.Tags), detail, item.Tags.Get("Result"))
				list.add(el("li", "", r.onItem(row, "open item", i, func(i int) { a.OpenItem(shown[i]) })))
			}
			return list
		}),
		r.showMore(len(found)),
	)
}

func gameRow(title, detail, result string) *node {
	return plainButton("row", el("span", "words", text("span", "", title), text("span", "quiet", detail)), text("span", "result", result))
}

func (r *Root) showMore(games int) *node {
	return r.button("link", "", "Show more", func() { r.forms.extra += listPage }).when(games > listPage+r.forms.extra)
}
