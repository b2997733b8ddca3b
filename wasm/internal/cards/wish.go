package cards

import (
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// Mode is the drill of the cards. An empty wish starts the day's queue, and [Lead] anything else.
const Mode activity.Mode = "cards"

// Lead starts a sitting with one supplier's cards, which ends where the person is now.
// It asks those with the chosen IDs or, if there are none, the ones in the day's queue.
func Lead(env *activity.Env, supplier string, chosen ...string) {
	wish := &store.Document{}
	wish.Set("supplier", supplier)
	wish.Set("chosen", strings.Join(chosen, "\t"))
	wish.Set("back", string(env.Kind().Mode))
	env.Lead(Mode, wish)
}
