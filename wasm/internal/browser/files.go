//go:build js && wasm

package browser

import (
	"errors"
	"syscall/js"
	"time"

	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/catalog"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// ReadFile reads a File or a Response.
func ReadFile(file js.Value, done func([]byte, error)) {
	if size := file.Get("size"); size.Truthy() && size.Int() > pgn.MaxInput {
		done(nil, catalog.ErrTooLarge)
		return
	}
	await(file.Call("arrayBuffer"), func(buffer js.Value, err error) {
		if err != nil {
			done(nil, msg.NewError("open.unreadable"))
			return
		}
		done(Bytes(js.Global().Get("Uint8Array").New(buffer)))
	})
}

// Bytes copies a string or a Uint8Array, unless it is too large to be opened.
func Bytes(input js.Value) ([]byte, error) {
	if input.Type() == js.TypeString {
		input = js.Global().Get("TextEncoder").New().Call("encode", input)
	}
	if !input.InstanceOf(js.Global().Get("Uint8Array")) {
		return nil, errors.New("the input must be a string or a Uint8Array")
	}
	if input.Length() > pgn.MaxInput {
		return nil, catalog.ErrTooLarge
	}
	data := make([]byte, input.Length())
	js.CopyBytesToGo(data, input)
	return data, nil
}

// Download offers a PGN as a file.
func (p *Platform) Download(name, text string) {
	urls := js.Global().Get("URL")
	blob := js.Global().Get("Blob").New([]any{text}, map[string]any{"type": "application/x-chess-pgn"})
	address := urls.Call("createObjectURL", blob)
	anchor := js.Global().Get("document").Call("createElement", "a")
	anchor.Set("href", address)
	anchor.Set("download", name)
	anchor.Call("click")
	p.After(time.Minute, func() { urls.Call("revokeObjectURL", address) })
}

// Copy puts text on the clipboard, which a page without HTTPS does not have.
func Copy(text string, done func(copied bool)) {
	clipboard := js.Global().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		done(false)
		return
	}
	await(clipboard.Call("writeText", text), func(_ js.Value, err error) { done(err == nil) })
}
