//go:build js && wasm

// Package whole is the element with all that the small program does without: the
// library, the network, and the methods that need them or the engine.
package whole

import (
	"github.com/tabiya/tabiya/wasm/internal/browser"
	"github.com/tabiya/tabiya/wasm/internal/element"
	"github.com/tabiya/tabiya/wasm/internal/indexeddb"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/live/webapi"
	"github.com/tabiya/tabiya/wasm/internal/view/frame"
)

// Platform is the whole browser.
type Platform struct {
	*browser.Platform
	*webapi.Browser
}

// NewPlatform returns the page that the loader has started this program in.
func NewPlatform() *Platform { return &Platform{browser.NewPlatform(), &webapi.Browser{}} }

// Site opens the library's database.
func (*Platform) Site(storageKey string) library.Site { return indexeddb.Open(storageKey) }

// Run registers a program with the loader, and never returns.
func Run(platform *Platform, program *frame.Program) {
	element.Run(platform.Platform, program, map[string]element.Method{
		"review": reviewMethod, "evaluate": evaluateMethod, "games": gamesMethod, "exportGames": exportGamesMethod, "invite": inviteMethod,
	})
}
