package explorer

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// batchGames is how many records are read in one turn of the page.
const batchGames = 80

// OwnGames indexes the library's games in which the player had one side.
type OwnGames struct {
	// Failure says why some may be missing.
	Failure error

	env     *activity.Env
	indexes [2]index // by the player's colour
	indexed map[library.Key]filed
	waiting []library.Entry
	total   [2]int
	listed  bool
	loading bool
}

// filed is where a game is in the indexes, and which save of it that is.
type filed struct {
	side          chess.Color
	number, saved int
}

// Count is how many games the player had that colour in.
func (o *OwnGames) Count(side chess.Color) int { return o.total[side] }

// Percent is how many of them have been indexed.
func (o *OwnGames) Percent() int {
	all := o.total[chess.White] + o.total[chess.Black]
	return 100 * (all - len(o.waiting)) / max(all, 1)
}

type batchKey struct{ first *library.Entry }

func (o *OwnGames) keepIndexing(tasks *task.Set) (complete bool) {
	// The list is read whenever the source comes into view, since a tab hears nothing of its own saves.
	tasks.Keep(o, func() func() { return archive.Of(o.env).Library.Follow(library.Game, o.takeList) })
	if len(o.waiting) > 0 && !o.loading {
		tasks.Keep(batchKey{&o.waiting[0]}, o.loadBatch)
	}
	return o.listed && len(o.waiting) == 0
}

// takeList keeps what has not changed since it was indexed.
func (o *OwnGames) takeList(entries []library.Entry, err error) {
	outdated := o.indexed
	o.indexed, o.waiting, o.total = map[library.Key]filed{}, nil, [2]int{}
	o.listed, o.Failure = true, err
	for _, entry := range entries {
		side, own := library.ParseSummary(entry.Summary).OwnSide()
		if !own {
			continue
		}
		o.total[side]++
		if before, known := outdated[entry.Key]; known && before.saved == entry.Saved {
			o.indexed[entry.Key] = before
			delete(outdated, entry.Key)
		} else {
			o.waiting = append(o.waiting, entry)
		}
	}
	for _, gone := range outdated {
		o.indexes[gone.side].remove(gone.number)
	}
}

func (o *OwnGames) loadBatch() (cancel func()) {
	batch := o.waiting[:min(batchGames, len(o.waiting))]
	keys := make([]library.Key, len(batch))
	for i, entry := range batch {
		keys[i] = entry.Key
	}
	o.loading = true
	archive.Of(o.env).Library.LoadMany(keys, func(records []library.Record, err error) {
		o.loading = false
		if len(o.waiting) == 0 || &o.waiting[0] != &batch[0] {
			return // there is a newer list
		}
		for i, record := range records {
			o.add(batch[i], record)
		}
		o.waiting = o.waiting[len(batch):]
		if err != nil {
			o.Failure = err
		}
	})
	return func() {}
}

// add passes over a damaged game, which My games reports.
func (o *OwnGames) add(entry library.Entry, record library.Record) {
	if record.Document == nil {
		return
	}
	found, err := pgn.NewReader(strings.NewReader(record.Document.Body)).Skim()
	if err != nil {
		return
	}
	if game, _, err := found.Read(forIndex); err == nil {
		side, _ := library.ParseSummary(entry.Summary).OwnSide()
		o.indexed[entry.Key] = filed{side, o.indexes[side].add(game), entry.Saved}
	}
}
