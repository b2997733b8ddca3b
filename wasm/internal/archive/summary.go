package archive

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// Summarize describes a game that is not on the board. It names the opening if their table has come.
func (a *Archive) Summarize(game *chess.Game, record *store.Document) library.Summary {
	return library.Summarize(game, record, a.page.Openings.Table())
}
