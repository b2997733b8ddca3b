package backlog

import (
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// A work is the review of one game, which is stored when it is finished.
type work struct {
	env     *activity.Env
	archive *archive.Archive
	key     library.Key
	// done hears whether the game now has a review, and of a library that fails.
	done func(reviewed bool, err error)

	reading, storing bool
	unattended       *reviewing.Unattended
}

func (w *work) share() float64 {
	if w.unattended == nil {
		return 0
	}
	return w.unattended.Review().Progress()
}

func (w *work) settle(tasks *task.Set, allWorkers bool) {
	switch {
	case !w.reading:
		w.reading = true
		w.archive.ReadMany([]library.Key{w.key}, w.begin)
	case w.unattended == nil || w.storing:
	case !w.unattended.Review().Done():
		w.unattended.Search(w.env, tasks, allWorkers)
	default:
		w.storing = true
		w.store(w.unattended.Review().Encode())
	}
}

func (w *work) begin(read []*session.Session) {
	if len(read) > 0 {
		w.unattended, _ = reviewing.Unattend(w.env, read[0]) // a game that is too long gets none
	}
	if w.unattended == nil {
		w.done(false, nil)
	}
}

// store changes only the review, and only if the record still has those moves and no finished review of them.
func (w *work) store(encoded string) {
	reviewed := false
	w.archive.Library.Amend([]library.Key{w.key}, func(_ int, d *store.Document) bool {
		had := review.Finished(d.Get("review"))
		reviewed = had || fits(d.Body, encoded)
		if had || !reviewed {
			return false
		}
		d.Set("review", encoded)
		library.KeepPlace(d, d.Int("saved"))
		return true
	}, func(err error) { w.done(reviewed, err) })
}

func fits(body, encoded string) bool {
	game, err := pgn.Parse(body)
	if err == nil {
		_, err = review.Decode(game, encoded)
	}
	return err == nil
}
