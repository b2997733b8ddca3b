package opener

import (
	"strconv"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/catalog"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// Of is a board's opener.
func Of(env *activity.Env) *Opener { return env.Opener.(*Opener) }

// Source names a game of a file by its place there and its PGN, so it is known
// again whenever the file is opened.
func Source(item *catalog.Item, text string) string {
	return strconv.Itoa(item.Number) + "-" + strconv.Itoa(len(text)) + "-" + store.Checksum(text)
}

// A visit is the game of File that was opened last.
type visit struct {
	index, games int
	source       string
}

// note follows the opening of item, which may be one of File's games.
func (o *Opener) note(item *catalog.Item) (inFile bool) {
	index, s := item.Number-1, o.env.Session()
	if o.File == nil || index >= len(o.File.Items) || o.File.Items[index] != item {
		return false
	}
	s.Source = Source(item, s.PGN())
	o.visit = visit{index, len(o.File.Items), s.Source}
	return true
}

// Visiting is the index in File of the open game, if it is one of those.
func (o *Opener) Visiting() (index int, found bool) {
	index, games := o.Place()
	return index, games > 1 && o.File != nil
}

// Step opens the game of File that is so many after the open one, if there is one.
func (o *Opener) Step(by int) {
	if index, found := o.Visiting(); found {
		o.Turn(index + by)
	}
}

// Forget closes File.
func (o *Opener) Forget() {
	o.File, o.provider, o.legacy, o.listed, o.visit = nil, byPerson, nil, nil, visit{}
}
