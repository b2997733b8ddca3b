package practice

import (
	"cmp"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/puzzles"
	"github.com/tabiya/tabiya/wasm/internal/solving"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

func wish(name, value string) *store.Document {
	d := &store.Document{}
	d.Set(name, value)
	return d
}

// RatedWish asks for rated puzzles. An empty wish goes on with whatever was last being solved.
func RatedWish() *store.Document { return wish("way", string(solving.Rated)) }

// DailyWish asks for the puzzle of a date in PGN's form.
func DailyWish(date string) *store.Document { return wish("day", date) }

// ThemeWish asks for practice on a theme.
func ThemeWish(theme puzzles.Theme) *store.Document { return wish("theme", string(theme)) }

func setWish(id string) *store.Document { return wish("set", id) }

// The dialogs that list what there is to choose from.
type (
	Ways    struct{}
	Themes  struct{}
	Endings struct{}
)

// A bookmark is where the player was when they last left, for as long as the page is open.
type bookmark struct{ saved *store.Document }

func bookmarkOf(env *activity.Env) *bookmark {
	return activity.ServiceOf(env, func(*activity.Env) *bookmark { return &bookmark{RatedWish()} })
}

func (*bookmark) Settle(*task.Set) {}

// resolve is what to start from: the wish, if it names a way, or else the bookmark.
func (b *bookmark) resolve(wish *store.Document) *store.Document {
	if cmp.Or(wish.Get("way"), wish.Get("theme"), wish.Get("day"), wish.Get("set")) == "" {
		return b.saved
	}
	return wish
}
