//go:build js && wasm

// Package webapi holds the browser's adapters that only a live game needs, and so
// the small program does without: WebSocket, Web Crypto, the title and the address.
package webapi

import (
	"syscall/js"

	"github.com/tabiya/tabiya/wasm/internal/browser"
)

// Browser is their share of live.Platform.
type Browser struct {
	// keys holds those that have been imported, by their bytes.
	keys map[string]js.Value
}

func (*Browser) MarkTitle(text string) (restore func()) {
	document := js.Global().Get("document")
	before := document.Get("title").String()
	document.Set("title", text+" · "+before)
	marked := document.Get("title").String()
	return func() {
		if document.Get("title").String() == marked { // unless the host page has set another
			document.Set("title", before)
		}
	}
}

func (*Browser) Address() string { return browser.Address() }

func (b *Browser) DropFragment(fragment string) {
	if history := js.Global().Get("history"); js.Global().Get("location").Get("hash").String() == fragment {
		_ = browser.Try(func() { history.Call("replaceState", history.Get("state"), "", b.Address()) }) // a sandboxed frame keeps it
	}
}
