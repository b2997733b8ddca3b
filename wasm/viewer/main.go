//go:build js && wasm

// Command viewer is the small WebAssembly program behind <tabiya-board>, for
// boards that only show a game or set a puzzle.
package main

import (
	"github.com/tabiya/tabiya/wasm/internal/browser"
	"github.com/tabiya/tabiya/wasm/internal/element"
	"github.com/tabiya/tabiya/wasm/internal/program/small"
)

func main() { element.Run(browser.NewPlatform(), small.Program(), nil) }
