//go:build js && wasm

package browser

import (
	"errors"
	"strings"
	"syscall/js"
	"time"

	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/catalog"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// ReadFile reads a File or a Response.
func ReadFile(file js.Value, done func([]byte, error)) {
	if name := file.Get("name"); name.Truthy() && catalog.IsChessBase(name.String()) {
		done(nil, pgn.ErrChessBaseFile)
		return
	}
	if size := file.Get("size"); size.Truthy() && size.Int() > pgn.MaxInput {
		done(nil, catalog.ErrTooLarge)
		return
	}
	readAll(file, func(array js.Value, err error) {
		if err != nil {
			done(nil, err)
			return
		}
		done(Bytes(array))
	})
}

// ReadBackup is ReadFile for a file that may hold more than a PGN can.
func ReadBackup(file js.Value, done func([]byte, error)) {
	const largest = 400 << 20 // a few copies of it must fit in the program's memory
	if file.Get("size").Int() > largest {
		done(nil, msg.NewError("storage.backup-too-large"))
		return
	}
	readAll(file, func(array js.Value, err error) {
		if err != nil {
			done(nil, err)
			return
		}
		done(FromArray(array), nil)
	})
}

func readAll(file js.Value, done func(array js.Value, err error)) {
	Await(file.Call("arrayBuffer"), func(buffer js.Value, err error) {
		if err != nil {
			done(js.Undefined(), msg.NewError("open.unreadable"))
			return
		}
		done(js.Global().Get("Uint8Array").New(buffer), nil)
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
	return FromArray(input), nil
}

// Download offers a PGN, or any other text, as a file.
func (p *Platform) Download(name, text string) {
	kind := "text/plain"
	switch {
	case strings.HasSuffix(name, ".pgn"):
		kind = "application/x-chess-pgn"
	case strings.HasSuffix(name, ".html"):
		kind = "text/html"
	}
	p.Offer(name, js.Global().Get("Blob").New([]any{text}, map[string]any{"type": kind}))
}

// Offer downloads a Blob.
func (p *Platform) Offer(name string, blob js.Value) {
	urls := js.Global().Get("URL")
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
	Await(clipboard.Call("writeText", text), func(_ js.Value, err error) { done(err == nil) })
}

// Send opens the device's share sheet. On a desktop that seldom lists the program that is wanted, so it counts as absent.
func Send(address string, unable func()) {
	navigator := js.Global().Get("navigator")
	if !navigator.Get("share").Truthy() || !js.Global().Get("window").Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() {
		unable()
		return
	}
	Await(navigator.Call("share", map[string]any{"url": address}), func(_ js.Value, err error) {
		if err != nil && !strings.HasPrefix(err.Error(), "AbortError") { // which is the person's own choice
			unable()
		}
	})
}
