//go:build js && wasm

// Command page is the full WebAssembly program behind <tabiya-board>.
package main

import (
	"github.com/tabiya/tabiya/wasm/internal/element/whole"
	"github.com/tabiya/tabiya/wasm/internal/program/full"
)

func main() {
	platform := whole.NewPlatform()
	whole.Run(platform, full.Program(platform))
}
