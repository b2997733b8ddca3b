//go:build js && wasm

// Command page is the full WebAssembly program behind <tabiya-board>.
package main

import (
	"github.com/tabiya/tabiya/wasm/internal/browser"
	"github.com/tabiya/tabiya/wasm/internal/element"
	"github.com/tabiya/tabiya/wasm/internal/indexeddb"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/program/full"
)

func main() {
	platform := browser.NewPlatform()
	element.Run(platform, full.Program(storing{platform}), map[string]element.Method{
		"review": reviewMethod, "evaluate": evaluateMethod, "games": gamesMethod, "exportGames": exportGamesMethod,
	})
}

// storing is the browser with IndexedDB, which the small program does without.
type storing struct{ *browser.Platform }

func (storing) Site(storageKey string) library.Site { return indexeddb.Open(storageKey) }
