//go:build js && wasm

// Command page is the WebAssembly module behind <tabiya-board>. One instance
// drives every board on a page; tabiya.js loads it and defines the element.
package main

import (
	"syscall/js"

	"github.com/tabiya/tabiya/wasm/internal/app"
	"github.com/tabiya/tabiya/wasm/internal/browser"
)

// ballast is never touched. It makes the collector, which on so small a heap
// would hold up one render in every few, run seldom.
var ballast []byte //nolint:unused // it works by being there

func main() {
	ballast = make([]byte, 12<<20)
	platform := &browser.Platform{Loader: js.Global().Get("tabiyaLoader")}
	page := app.NewPage(platform)
	platform.Loader.Call("register", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return mount(page, platform, args[0])
	}))
	select {}
}
