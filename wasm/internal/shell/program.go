package shell

import (
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/keeper"
	"github.com/tabiya/tabiya/wasm/internal/language"
	"github.com/tabiya/tabiya/wasm/internal/options"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// A Program is what one of the page's modules can do. What it does not list is not linked.
type Program struct {
	// Kinds has the default first.
	Kinds []*activity.Kind
	// Reads is the mode in which a game opens when a person opens it.
	Reads activity.Mode
	// Parts reads what is saved with a game.
	Parts []session.Reader
	// Languages has the catalogues that any board has fetched.
	Languages *language.Shelf
	// Equip, unless nil, gives a new board the services that its activities need.
	// It sets those of the shell's Env, and returns the rest.
	Equip func(*Shell) Equipment
}

// Equipment is what a board has beyond its activities. Any of it may be absent.
type Equipment struct {
	Archive keeper.Archive
	// Menu comes first in the menu, and Places follow the activities there.
	Menu, Places []activity.Command
	// Follow opens what an address's fragment holds, and calls done, now or as a later action.
	// If the fragment holds nothing, it does neither and returns false.
	Follow func(fragment string, done func()) bool
	// Settle names the work that the services have in hand.
	Settle func(*task.Set)
	// Close frees the services.
	Close func()
}

// kind is the one with that mode, or else the default.
func (p *Program) kind(mode activity.Mode) *activity.Kind {
	return p.Kinds[max(slices.IndexFunc(p.Kinds, func(k *activity.Kind) bool { return k.Mode == mode }), 0)]
}

// player is the kind that plays games.
func (p *Program) player() *activity.Kind {
	return p.Kinds[max(slices.IndexFunc(p.Kinds, func(k *activity.Kind) bool { return k.Plays }), 0)]
}

func (p *Program) modes() (modes options.Modes) {
	for _, kind := range p.Kinds {
		if kind.Within == "" {
			modes.All = append(modes.All, string(kind.Mode))
		}
		if kind.Arranges {
			modes.Lenient = append(modes.Lenient, string(kind.Mode))
		}
	}
	return modes
}
