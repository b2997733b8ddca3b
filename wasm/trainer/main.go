//go:build js && wasm

// Command trainer is the largest WebAssembly program behind <tabiya-board>. The game's
// own page moves up to it for puzzles, openings and progress.
package main

import (
	"github.com/tabiya/tabiya/wasm/internal/element/whole"
	"github.com/tabiya/tabiya/wasm/internal/program/trainer"
)

func main() {
	platform := whole.NewPlatform()
	whole.Run(platform, trainer.Program(platform))
}
