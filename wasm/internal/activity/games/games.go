// Package games is the activity of looking through the library: My games.
package games

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
	"github.com/tabiya/tabiya/wasm/internal/shelf"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/study"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// Kind is My games, as the shell knows it. The open game waits behind it.
var Kind = activity.Kind{Mode: activity.Games, Open: open, Within: activity.Play, Address: "games", Place: activity.Command{ID: "games.place", Icon: "history"}}

// Games is the page of saved games and studies.
type Games struct {
	activity.Sheet
	Shelf *shelf.Shelf
	// Listed is set once the shelf has been filled, and Failure says why it may lack games.
	Listed  bool
	Failure error
	// Persistent is set if the browser has promised to keep the library, and Declined if it would not.
	Persistent, Declined bool
	// Restoring is set while a backup is being merged.
	Restoring bool
	// Filtering shows the filter's fields.
	Filtering bool
	// Extra is how many rows are drawn beyond the first page.
	Extra int

	env     *activity.Env
	archive *archive.Archive
	// listings counts the times that the library has been listed. Changes that
	// are heard of while one is under way are all served by the next.
	listings       int
	listing, stale bool
}

func open(env *activity.Env, from activity.Start) activity.Activity {
	g := &Games{Shelf: shelf.New(archive.Of(env).Word), env: env, archive: archive.Of(env)}
	if saved := from.Saved.Get("filter"); saved != "" {
		g.archive.Filter = saved
	}
	g.Shelf.SetFilter(shelf.ParseFilter(g.archive.Filter))
	g.Filtering = g.Shelf.Filter().Narrows()
	g.Sheet = activity.NewSheet(env, errNoBoard)
	env.Voice.Say(msg.New("games.place"))
	return g
}

var errNoBoard = msg.NewError("games.no-board")

func (g *Games) Status() msg.Message {
	shown, total := g.Shelf.Shown(), g.Shelf.Total()
	switch {
	case !g.Listed:
		return msg.New("games.loading")
	case g.Shelf.Count() > 0:
		return msg.New("games.selected", "count", g.Shelf.Count())
	case shown < total:
		return msg.New("games.found", "count", shown, "total", total)
	}
	return count(total-g.Shelf.Studies(), g.Shelf.Studies())
}

// count says how many there are of each, as in "2 games, 1 study".
func count(games, studies int) msg.Message {
	switch {
	case studies == 0:
		return msg.New("games.count", "count", games)
	case games == 0:
		return msg.New("games.count-studies", "count", studies)
	}
	return msg.New("games.count-both", "games", count(games, 0), "studies", count(0, studies))
}

func (g *Games) Commands() []activity.Command {
	return []activity.Command{{ID: "games.undo-deletion", Icon: "undo", Key: "Undo", Do: g.Undo, Disabled: len(g.archive.Deleted) == 0, Aside: true, Menu: true}}
}

func (g *Games) Save(d *store.Document) { d.Set("filter", g.archive.Filter) }

type (
	watchKey struct {
		games   *Games
		library *library.Library
	}
	listKey struct {
		watchKey
		count int
	}
)

func (g *Games) Settle(tasks *task.Set) {
	g.Sheet.Settle(tasks)
	if g.stale && !g.listing {
		g.listings, g.stale = g.listings+1, false
	}
	key := watchKey{g, g.archive.Library}
	tasks.Keep(key, func() func() {
		key.library.Persist(false, func(granted bool) { g.Persistent = granted })
		return key.library.Watch(func([]library.Key) { g.stale = true })
	})
	tasks.Once(listKey{key, g.listings}, func() {
		g.listing = true
		g.list(func() { g.listing = false })
	})
}

// list fills the shelf with what is stored now.
func (g *Games) list(done func()) {
	var studies []library.Entry
	g.archive.Library.List(library.Study, func(entries []library.Entry, _ error) { studies = entries }) // it fails if the next does
	g.archive.Library.List(library.Game, func(entries []library.Entry, err error) {
		g.Shelf.Fill(entries, studies)
		g.Listed, g.Failure = true, err
		done()
	})
}

// SetFilter chooses the rows to show.
func (g *Games) SetFilter(filter shelf.Filter) {
	g.Shelf.SetFilter(filter)
	g.archive.Filter, g.Extra = filter.String(), 0
}

// Open puts a row on the board.
func (g *Games) Open(key library.Key) {
	if key.Kind == library.Study {
		study.OpenSaved(g.env, key)
		return
	}
	g.archive.Open(key, func() {})
}

// Review opens a game and reviews it.
func (g *Games) Review(key library.Key) { g.archive.Open(key, func() { reviewing.Start(g.env) }) }
