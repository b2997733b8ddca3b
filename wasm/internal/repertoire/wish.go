package repertoire

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/cards"
	"github.com/tabiya/tabiya/wasm/internal/explorer"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// Drill is the mode in which a repertoire's lines are played through. It starts from a [Wish].
const Drill activity.Mode = "lines"

// sideField names a colour's repertoire in a wish or a snapshot.
const sideField = "repertoire"

// Wish asks for a colour's repertoire, at node unless that is nil.
func Wish(side chess.Color, node *chess.Node) *store.Document {
	wish := &store.Document{}
	wish.Set(sideField, side.String())
	if node != nil {
		explorer.SavePath(wish, node)
	}
	return wish
}

// LeadToCards starts on those of today's cards that are from the repertoires.
func LeadToCards(env *activity.Env) { cards.Lead(env, SupplierName) }

// Wished is the colour that d names, if any.
func Wished(d *store.Document) (side chess.Color, named bool) { return d.Side(sideField) }
