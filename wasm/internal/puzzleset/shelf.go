package puzzleset

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// kind has a record for each set, with its file's text as the body.
const kind library.Kind = "puzzleset"

// A Listing is what is known of a set without reading it.
type Listing struct {
	ID, Name string
	Count    int
}

// A Shelf is the sets in a board's library.
type Shelf struct {
	// Sets has the newest first.
	Sets    []Listing
	library *library.Library
}

// Of is a board's shelf.
func Of(env *activity.Env) *Shelf {
	return activity.ServiceOf(env, func(env *activity.Env) *Shelf { return &Shelf{library: archive.Of(env).Library} })
}

// Settle keeps the list up to date.
func (s *Shelf) Settle(tasks *task.Set) {
	tasks.Keep(s, func() func() { return s.library.Follow(kind, s.read) })
}

// read ignores a failure, which the library reports.
func (s *Shelf) read(entries []library.Entry, _ error) {
	s.Sets = nil
	for _, entry := range entries {
		s.Sets = append(s.Sets, listing(entry.ID, entry.Summary))
	}
}

func listing(id, summary string) Listing {
	count, name, _ := strings.Cut(summary, " ")
	n, _ := strconv.Atoi(count)
	return Listing{id, name, n}
}

// Add keeps a set. Its id follows from its text, so the same file is the same set, with the same place reached.
func (s *Shelf) Add(name string, set *Set, done func(id string, err error)) {
	key := library.Key{Kind: kind, ID: store.Checksum(set.text)}
	s.library.Update(key, func(record *store.Document) {
		record.Set("summary", strconv.Itoa(set.Len())+" "+strings.Join(strings.Fields(name), " "))
		record.Body = set.text
	}, func(err error) { done(key.ID, err) })
}

// Load reads a set that was kept.
func (s *Shelf) Load(id string, done func(Listing, *Set, error)) {
	s.library.Load(library.Key{Kind: kind, ID: id}, func(record library.Record, err error) {
		if record.Document == nil {
			done(Listing{}, nil, cmp.Or(err, record.Err, msg.NewError("puzzleset.removed")))
			return
		}
		set, err := parse(record.Document.Body, false)
		done(listing(id, record.Document.Get("summary")), set, err)
	})
}

// Remove deletes a set. The attempts at it stay.
func (s *Shelf) Remove(id string, done func(error)) {
	s.library.Delete([]library.Key{{Kind: kind, ID: id}}, func(_ []library.Record, err error) { done(err) })
}
