//go:build js && wasm

// Command page is the full WebAssembly program behind <tabiya-board>.
package main

import (
	"github.com/tabiya/tabiya/wasm/internal/browser"
	"github.com/tabiya/tabiya/wasm/internal/element"
	"github.com/tabiya/tabiya/wasm/internal/program/full"
)

func main() {
	platform := browser.NewPlatform()
	element.Run(platform, full.Program(platform), map[string]element.Method{"review": reviewMethod})
}
