package intake

import (
	"slices"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/sites"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// A batch is the games that go into the library in one transaction.
type batch struct {
	archive  *archive.Archive
	entries  []pgn.Entry
	arrivals []*arrival
	added    int
}

// An arrival is a game, with the record that it gets unless it has one.
type arrival struct {
	game    *chess.Game
	key     library.Key
	record  *store.Document
	summary library.Summary
}

// playedAt is zero for a game with no date. Those of one day that have no time keep their file's order.
func playedAt(entry pgn.Entry, now time.Duration) int {
	const day = 24 * 60 * 60 * 1000
	began := sites.Began(entry.Tags)
	if began != 0 && began%day == 0 {
		began += entry.Number
	}
	return min(began, int(now.Milliseconds()))
}

func (b *batch) add(game *chess.Game, ownSide string, playedAt int, today string) {
	record := &store.Document{Body: pgn.Format(game)}
	record.Set("date", today)
	record.Set(session.OwnSideField, ownSide)
	if playedAt != 0 {
		record.SetInt(library.PlayedAtField, playedAt)
	}
	summary := b.archive.Summarize(game, record)
	record.Set("summary", summary.String())
	b.arrivals = append(b.arrivals, &arrival{game, keyOf(game), record, summary})
}

// store first looks for each game among the records that are like it.
func (b *batch) store(x *index, done func(error)) {
	var alike []library.Key
	for _, a := range b.arrivals {
		alike = append(alike, x.candidates(a)...)
	}
	b.archive.ReadMany(alike, func(saved []*session.Session) {
		keys := make([]library.Key, len(b.arrivals))
		for i, a := range b.arrivals {
			if twin := slices.IndexFunc(saved, func(s *session.Session) bool { return sameGame(s.Game(), a.game) }); twin >= 0 && !x.keys[a.key] {
				a.key.ID = saved[twin].ID
			}
			keys[i] = a.key
		}
		b.archive.Library.Amend(keys, b.write, done)
	})
}

// write fills a new record. One that exists learns only which side was the person's.
func (b *batch) write(index int, stored *store.Document) (changed bool) {
	record := b.arrivals[index].record
	if stored.Body == "" {
		*stored = *record
		b.added++
		return true
	}
	side, playedHere := record.Get(session.OwnSideField), stored.Get("white") != ""
	if side == "" || side == stored.Get(session.OwnSideField) || playedHere {
		return false
	}
	library.SetOwnSide(stored, side)
	library.KeepPlace(stored, record.Int(library.PlayedAtField))
	return true
}
