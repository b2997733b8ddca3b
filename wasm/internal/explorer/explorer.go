// Package explorer lists the moves that are played in a position: by people of
// some rating, in the player's own games, or in a file of games.
package explorer

import (
	"cmp"
	"slices"

	"github.com/tabiya/tabiya/ai/counts"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// A Source is whose moves are listed.
type Source int

// The sources, in the order that they are offered.
const (
	FromPeople Source = iota
	FromOwnGames
	FromFile
)

// A Row is one move.
type Row struct {
	Move  chess.Move
	Share float64
	// Games is zero for an estimate. It includes games that have no result, which Results leaves out.
	Games   int
	Results counts.Results
}

// A Listing is the moves in one position, the commonest first.
type Listing struct {
	Rows []Row
	// Estimated is set if the shares come from the engine's model of people, and not from games.
	Estimated bool
}

// Games is how many the rows come from.
func (l Listing) Games() (total int) {
	for _, row := range l.Rows {
		total += row.Games
	}
	return total
}

// counted makes a listing of rows that have no shares yet.
func counted(rows []Row) Listing {
	l := Listing{Rows: rows}
	total := float64(l.Games())
	for i := range rows {
		rows[i].Share = float64(rows[i].Games) / total
	}
	slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Compare(b.Games, a.Games) })
	return l
}

// An Explorer is a board's table of moves. It keeps its choices and its indexes from one activity to the next.
type Explorer struct {
	Source Source
	// Side is the colour that the player had in the own games that are listed.
	Side chess.Color

	People *People
	Own    *OwnGames
	File   *File

	// Listing is for the position From. It is Complete unless games or the engine's answer are still to come.
	Listing  Listing
	From     *chess.Node
	Complete bool
}

// Of is a board's explorer.
func Of(env *activity.Env) *Explorer {
	return activity.ServiceOf(env, func(env *activity.Env) *Explorer {
		return &Explorer{People: PeopleOf(env), Own: &OwnGames{env: env}, File: &File{env: env}}
	})
}

// Settle implements activity.Service. An explorer works only while it is asked to Show.
func (*Explorer) Settle(*task.Set) {}

// Show brings the listing up to date for node, and keeps under way whatever that needs.
func (e *Explorer) Show(tasks *task.Set, node *chess.Node) {
	position := node.Position()
	e.From = node
	switch e.Source {
	case FromPeople:
		e.Listing, e.Complete = e.People.Moves(tasks, node)
	case FromOwnGames:
		e.Complete = e.Own.keepIndexing(tasks)
		e.Listing = e.Own.indexes[e.Side].listing(&position)
	case FromFile:
		e.Complete = e.File.keepIndexing(tasks)
		e.Listing = e.File.index.listing(&position)
	}
}

// Save adds the choices to a snapshot.
func (e *Explorer) Save(d *store.Document) {
	d.SetInt("explorer-source", int(e.Source))
	d.SetInt("explorer-side", int(e.Side))
}

// Restore undoes Save, if d has its fields.
func (e *Explorer) Restore(d *store.Document) {
	if d.Get("explorer-source") != "" {
		e.Source = min(max(Source(d.Int("explorer-source")), FromPeople), FromFile)
		e.Side = chess.Color(d.Int("explorer-side") & 1)
	}
}
