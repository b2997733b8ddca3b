package backlog

import (
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/review"
)

// surveyBatch is how many records are read before the page gets a turn.
const surveyBatch = 100

// A survey knows which of the person's games have no review. The index does not
// say, so it reads each record once, and again when that has changed.
type survey struct {
	library *library.Library
	// games lists the person's finished games, newest first.
	games []library.Entry
	seen  map[library.Key]sighting
	// listed is set once there has been a whole survey, and stale if the library has changed since the last began.
	listed, stale, reading bool
	err                    error
}

type sighting struct {
	saved    int
	reviewed bool
}

func (s *survey) hear(key library.Key) {
	delete(s.seen, key)
	s.stale = true
}

// current reports whether it is up to date.
func (s *survey) current() bool { return s.listed && !s.stale && !s.reading }

func (s *survey) refresh() {
	if s.reading || s.current() {
		return
	}
	s.reading, s.stale = true, false
	s.library.List(library.Game, func(entries []library.Entry, err error) {
		games := library.InOrderOfPlay(slices.DeleteFunc(entries, func(e library.Entry) bool { return !isOwnAndFinished(e) }))
		s.err = err
		s.read(games, slices.DeleteFunc(slices.Clone(games), func(e library.Entry) bool { return s.seen[e.Key].saved == e.Saved }))
	})
}

func isOwnAndFinished(entry library.Entry) bool {
	summary := library.ParseSummary(entry.Summary)
	_, own := summary.OwnSide()
	return own && summary.Result != "*" && summary.Plies > 0
}

func (s *survey) read(games, unseen []library.Entry) {
	if len(unseen) == 0 || s.err != nil {
		s.games, s.listed, s.reading = games, true, false
		return
	}
	keys := make([]library.Key, min(len(unseen), surveyBatch))
	for i := range keys {
		keys[i] = unseen[i].Key
	}
	s.library.LoadMany(keys, func(records []library.Record, err error) {
		s.err = err
		for i, r := range records {
			if r.Document != nil {
				s.seen[r.Key] = sighting{unseen[i].Saved, review.Finished(r.Document.Get("review"))}
			}
		}
		s.read(games, unseen[len(keys):])
	})
}
