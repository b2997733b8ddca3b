// Package intake puts games from elsewhere into the library. Each is stored once,
// however often and by whichever way it comes, and one that is there keeps its notes and its review.
package intake

import (
	"errors"
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// batchSize is how many games are read and stored before the page gets a turn.
const batchSize = 20

// A Tally counts what became of the games.
type Tally struct {
	Added, Known int
	// The rest were left out. Empty ones have no moves.
	Variants, Damaged, Unfinished, Empty int
}

// Total is all of them.
func (t Tally) Total() int {
	return t.Added + t.Known + t.Variants + t.Damaged + t.Unfinished + t.Empty
}

// An Intake takes in the games of one download or one file.
type Intake struct {
	Tally
	// Last is the record of the last game that was added or known.
	Last library.Key
	// Err says why the library takes no more.
	Err error

	env     *activity.Env
	archive *archive.Archive
	options Options
	index   *index
	queue   []pgn.Entry
	// batch is on its way to the library.
	batch *batch
}

// Options says whose games they are, and which to take.
type Options struct {
	// Names are the person's, in any case.
	Names []string
	// FinishedOnly leaves out games that may still be going on.
	FinishedOnly bool
}

// New returns an intake that works while it is settled.
func New(env *activity.Env, options Options) *Intake {
	in := &Intake{env: env, archive: archive.Of(env), options: options}
	in.archive.Library.List(library.Game, func(entries []library.Entry, err error) { in.index, in.Err = newIndex(entries), err })
	return in
}

// Ready reports whether the library has been looked through.
func (in *Intake) Ready() bool { return in.index != nil }

// HasGamesOf reports whether the library held a game that the person played under that name. The intake must be Ready.
func (in *Intake) HasGamesOf(name string) bool { return in.index.own[strings.ToLower(name)] }

// Offer adds a game to those that wait.
func (in *Intake) Offer(game pgn.Entry) { in.queue = append(in.queue, game) }

// Drop forgets those that wait.
func (in *Intake) Drop() { in.queue = nil }

// Idle reports whether there is nothing more to do.
func (in *Intake) Idle() bool { return in.Err != nil || len(in.queue) == 0 && in.batch == nil }

// Settle keeps the next batch on its way. It waits for the names of openings, which go into the summaries.
func (in *Intake) Settle(tasks *task.Set) {
	in.env.Openings.Want(tasks)
	if in.Idle() || !in.Ready() || in.env.Openings.Awaited() {
		return
	}
	if in.batch == nil {
		count := min(len(in.queue), batchSize)
		in.batch, in.queue = &batch{entries: in.queue[:count], archive: in.archive}, in.queue[count:]
	}
	b := in.batch
	tasks.Once(b, func() {
		for _, entry := range b.entries {
			if game := in.read(entry); game != nil {
				b.add(game, in.ownSide(game), playedAt(entry, in.env.Time.Now()), in.env.Time.Today())
			}
		}
		b.store(in.index, in.stored)
	})
}

func (in *Intake) stored(err error) {
	b := in.batch
	in.batch, in.Err = nil, err
	if err == nil && len(b.arrivals) > 0 {
		in.Added, in.Known = in.Added+b.added, in.Known+len(b.arrivals)-b.added
		in.Last = b.arrivals[len(b.arrivals)-1].key
	}
}

// read returns a game that is to be stored, and counts any other.
func (in *Intake) read(entry pgn.Entry) *chess.Game {
	game, err := entry.Game()
	switch {
	case errors.Is(err, pgn.ErrVariant):
		in.Variants++
	case err != nil:
		in.Damaged++
	case in.options.FinishedOnly && !game.Outcome().Over():
		in.Unfinished++
	case game.End().Ply() == 0:
		in.Empty++
	default:
		return game
	}
	return nil
}

// ownSide is empty unless the person had exactly one side, in a game that has a result.
func (in *Intake) ownSide(game *chess.Game) string {
	had := func(tag string) bool {
		return slices.ContainsFunc(in.options.Names, func(name string) bool { return strings.EqualFold(name, strings.TrimSpace(game.Tags.Get(tag))) })
	}
	switch white, black := had("White"), had("Black"); {
	case white == black || !game.Outcome().Over():
		return ""
	case white:
		return chess.White.String()
	}
	return chess.Black.String()
}
