//go:build js && wasm

package dom

import (
	"strings"
	"syscall/js"

	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/browser"
	"github.com/tabiya/tabiya/wasm/internal/opener"
	"github.com/tabiya/tabiya/wasm/internal/shell"
	"github.com/tabiya/tabiya/wasm/internal/view/frame"
)

const (
	// longPaste is where a paste is opened at once, as a textarea would choke on it.
	longPaste = 100_000
	// longMove is more than the Move field has any use for.
	longMove = 20
)

// listenForGames opens what is pasted or dropped on surface.
func listenForGames(s *shell.Shell, p *page, surface js.Value) {
	accepting := func() bool { return !s.Env.Kind().Fixed && !s.Env.Bare() }
	p.listen(surface, "dragover", func(event js.Value) {
		if accepting() {
			event.Call("preventDefault")
		}
	})
	receive := func(event, transfer js.Value) {
		if !accepting() || !transfer.Truthy() {
			return
		}
		if files := transfer.Get("files"); files.Length() > 0 {
			event.Call("preventDefault")
			p.readFiles(js.Global().Get("Array").Call("from", files), nil, s.Opener.OpenAll)
			return
		}
		data, err := browser.Bytes(transfer.Call("getData", "text/plain"))
		if box := within(event, "[data-whole]"); box.Truthy() && strings.Count(string(data), "/") > 1 {
			box.Call("select") // a position takes the place of the one in the box
		}
		if err == nil && (len(data) == 0 || fitsField(event, data)) {
			return
		}
		event.Call("preventDefault")
		s.Do(func() { s.Opener.Open(data, err) })
	}
	p.listen(surface, "drop", func(event js.Value) { receive(event, event.Get("dataTransfer")) })
	p.listen(surface, "paste", func(event js.Value) { receive(event, event.Get("clipboardData")) })
}

// readFiles reads an array of files one after another, and gives up past the limit on input.
func (p *page) readFiles(files js.Value, read []opener.Input, done func([]opener.Input)) {
	size := 0
	for _, input := range read {
		size += len(input.Data)
	}
	if len(read) == files.Length() || size > pgn.MaxInput {
		p.do(func() { done(read) })
		return
	}
	browser.ReadFile(files.Index(len(read)), func(data []byte, err error) {
		p.readFiles(files, append(read, opener.Input{Data: data, Err: err}), done)
	})
}

// fitsField reports whether text is meant for the field that it lands in.
func fitsField(event js.Value, text []byte) bool {
	if within(event, frame.MoveField).Truthy() {
		return len(text) < longMove && strings.Count(string(text), "/") < 2
	}
	return within(event, "input, textarea").Truthy() && len(text) < longPaste
}
