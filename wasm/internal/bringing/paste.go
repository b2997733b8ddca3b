package bringing

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/sites"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// GameWish is the field of a wish that holds the address of a game, which the person has agreed to fetch.
const GameWish = "bring-game"

// Pasted reports whether text is the address of a game on Lichess, and if so asks whether to get
// it from there. It is all of this package that the game's page has before it moves up to the trainer.
func Pasted(env *activity.Env, text string) bool {
	address, found := sites.ParseGameAddress(text)
	if !found || !env.Options.Standalone {
		return false
	}
	wish := &store.Document{}
	wish.Set(GameWish, address.String())
	env.Dialogs.Show(&activity.Question{
		Title: msg.New("bring.paste-title"), Detail: msg.New("bring.asks-game", "host", sites.Lichess.Host()), No: "bring.paste-no",
		Yes: activity.Command{ID: "bring.get-game", Do: func() { env.Lead(activity.Bring, wish) }},
	})
	return true
}
