package digest

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/library"
)

// kind has a record for each digest, under its game's ID. All of it is in the
// summary, so one reading of the index gives them all.
const kind = library.Digest

// A cache is the digests that have been made, in memory and in the library.
type cache struct {
	library *library.Library
	byGame  map[string]*Digest
	// changed is set when byGame is not what sorted last gave.
	changed bool
}

// reconcile takes the stored digests that are still true of the games, and returns the IDs of the games that need one.
// If the listing is whole, it deletes the digests that have no game.
func (c *cache) reconcile(games, stored []library.Entry, whole bool) (stale []string) {
	lines := make(map[string]string, len(stored))
	for i := range stored {
		lines[stored[i].ID] = stored[i].Summary
	}
	current := make(map[string]*Digest, len(stored))
	for i := range games {
		game := &games[i]
		d, wanted := c.byGame[game.ID], stamp(game.Saved, game.Summary)
		if line := lines[game.ID]; (d == nil || d.stamp != wanted) && line != "" {
			d = cmp.Or(parse(game.ID, line), d)
		}
		if d == nil || d.stamp != wanted {
			if _, own := library.ParseSummary(game.Summary).OwnSide(); !own {
				continue
			}
			stale = append(stale, game.ID)
		}
		delete(lines, game.ID)
		if d != nil {
			current[game.ID] = d // an old one serves until the new one is made
		}
	}
	c.byGame, c.changed = current, c.changed || !maps.Equal(c.byGame, current)
	if whole {
		c.forget(slices.Collect(maps.Keys(lines))...)
	}
	return stale
}

// refresh brings one game's digest up to date. Another tab may have stored it already.
func (c *cache) refresh(game, stored library.Record) {
	var d *Digest
	if game.Document != nil {
		d = c.byGame[game.ID]
		if d != nil && d.stamp == stampOf(game.Document) {
			return
		}
		d = c.readOrMake(game, stored)
	}
	switch {
	case d != nil:
		c.byGame[game.ID], c.changed = d, true
	case stored.Exists() || c.byGame[game.ID] != nil:
		c.forget(game.ID)
	}
}

func (c *cache) readOrMake(game, stored library.Record) *Digest {
	if stored.Document != nil {
		if d := parse(game.ID, stored.Document.Get("summary")); d != nil && d.stamp == stampOf(game.Document) {
			return d
		}
	}
	d := ofRecord(game.ID, game.Document)
	if d != nil {
		file := c.library.File(stored.Key, stored.Document)
		file.Document.Set("summary", d.String())
		file.Save()
	}
	return d
}

func (c *cache) forget(games ...string) {
	var keys []library.Key
	for _, id := range games {
		c.changed = c.changed || c.byGame[id] != nil
		delete(c.byGame, id)
		keys = append(keys, library.Key{Kind: kind, ID: id})
	}
	if len(keys) > 0 {
		c.library.Delete(keys, func([]library.Record, error) {}) // the next listing tries again
	}
}

// sorted lists the digests, oldest first.
func (c *cache) sorted() []*Digest {
	c.changed = false
	return slices.SortedFunc(maps.Values(c.byGame), func(a, b *Digest) int {
		if a.When != b.When {
			return cmp.Compare(a.When, b.When)
		}
		return strings.Compare(a.Game, b.Game)
	})
}
