package repertoire

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/study"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// keyOf is that of a colour's study. One that a backup has forked has this ID with more after it, and counts too.
func keyOf(side chess.Color) library.Key {
	return library.Key{Kind: library.Study, ID: "repertoire-" + side.String()}
}

func belongs(key library.Key, side chess.Color) bool {
	return key.Kind == library.Study && strings.HasPrefix(key.ID, keyOf(side).ID)
}

func isRepertoire(key library.Key) bool {
	return belongs(key, chess.White) || belongs(key, chess.Black)
}

// Books is a board's two repertoires, as its library has them.
type Books struct {
	// Ready is set once they have been read, and Failure says why they may lack something.
	Ready   bool
	Failure error

	env     *activity.Env
	library *library.Library
	books   [2]*Book
	reading reading
	// edited is when each was last saved, in milliseconds since 1970.
	edited [2]int
}

// A reading differs whenever the records may have changed.
type reading struct {
	books *Books
	news  int
	// The library does not tell a board of its own saves, so it follows the last study that was open.
	study   *session.Session
	version int
}

// Of is a board's.
func Of(env *activity.Env) *Books {
	return activity.ServiceOf(env, func(env *activity.Env) *Books {
		b := &Books{env: env, library: archive.Of(env).Library, books: [2]*Book{newBook(chess.White, nil), newBook(chess.Black, nil)}}
		b.reading.books = b
		b.library.Watch(func(keys []library.Key) {
			if slices.ContainsFunc(keys, isRepertoire) {
				b.reading.news++
			}
		})
		return b
	})
}

// For is a colour's repertoire. It is another value after each change.
func (b *Books) For(side chess.Color) *Book { return b.books[side] }

// Settle implements activity.Service.
func (b *Books) Settle(tasks *task.Set) {
	if s := b.env.Session(); study.Of(s) != nil {
		if s.Costly() {
			return // it is still to be saved
		}
		b.reading.study, b.reading.version = s, s.Version()
		if b.Ready && b.env.Kind().Mode == activity.Analysis {
			return // there is no need to keep up with each edit
		}
	}
	tasks.Once(b.reading, func() { b.library.List(library.Study, b.load) })
}

func (b *Books) load(studies []library.Entry, listErr error) {
	var keys []library.Key
	for _, entry := range studies {
		for side := chess.White; side <= chess.Black; side++ {
			if belongs(entry.Key, side) {
				keys, b.edited[side] = append(keys, entry.Key), max(b.edited[side], entry.Saved)
			}
		}
	}
	slices.SortFunc(keys, func(k, l library.Key) int { return cmp.Compare(k.ID, l.ID) })
	b.library.LoadMany(keys, func(records []library.Record, err error) {
		b.Ready, b.Failure = true, cmp.Or(listErr, err)
		for side, old := range b.books {
			var chapters []*chapter
			for _, record := range records {
				if belongs(record.Key, old.Side) {
					chapters = append(chapters, b.chaptersOf(record, old)...)
				}
			}
			if !slices.Equal(chapters, old.chapters) {
				b.books[side] = newBook(old.Side, chapters)
			}
		}
	})
}

// chaptersOf parses only those that old lacks.
func (b *Books) chaptersOf(record library.Record, old *Book) (chapters []*chapter) {
	if record.Document == nil {
		b.Failure = cmp.Or(b.Failure, record.Err)
		return nil
	}
	texts, err := textsOf(record.Document)
	b.Failure = cmp.Or(b.Failure, err)
	for _, text := range texts {
		if i := slices.IndexFunc(old.chapters, func(c *chapter) bool { return c.record == record.Key && c.Text == text }); i >= 0 {
			chapters = append(chapters, old.chapters[i])
		} else if game, err := pgn.Parse(text.PGN); err == nil {
			chapters = append(chapters, &chapter{record.Key, text, game})
		} else {
			b.Failure = store.ErrDamaged
		}
	}
	return chapters
}

// placeholder is the one chapter of a repertoire that has been emptied, since a study must have one.
func placeholder() study.Text {
	return study.Text{ID: 1, PGN: pgn.Format(chess.NewGame(chess.Start()))}
}

func textsOf(d *store.Document) ([]study.Text, error) {
	texts, err := study.Texts(d)
	empty := placeholder()
	return slices.DeleteFunc(texts, func(text study.Text) bool { return text == empty }), err
}
