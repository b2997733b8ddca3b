//go:build js && wasm

// Command page is the full WebAssembly program behind <tabiya-board>.
package main

import (
	"github.com/tabiya/tabiya/wasm/internal/browser"
	"github.com/tabiya/tabiya/wasm/internal/element"
	"github.com/tabiya/tabiya/wasm/internal/indexeddb"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/live/webapi"
	"github.com/tabiya/tabiya/wasm/internal/program/full"
)

func main() {
	platform := browser.NewPlatform()
	element.Run(platform, full.Program(&whole{platform, &webapi.Browser{}}), map[string]element.Method{
		"review": reviewMethod, "evaluate": evaluateMethod, "games": gamesMethod, "exportGames": exportGamesMethod, "invite": inviteMethod,
	})
}

// whole is the browser with what the small program does without, such as IndexedDB.
type whole struct {
	*browser.Platform
	*webapi.Browser
}

func (*whole) Site(storageKey string) library.Site { return indexeddb.Open(storageKey) }
