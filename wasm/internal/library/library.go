// Package library keeps what a person has made: games, studies, and any other
// kind of record. It is asynchronous, and shared with the site's other tabs.
//
// A record is a [store.Document] under a [Key]. To change one over time, hold a
// [File]; to change one once, call [Library.Update]. A new kind of record needs
// only a name: it is listed, backed up and merged like the rest.
//
// Requests are carried out in the order in which they were made, so each sees
// what the earlier ones wrote. docs/storage.md has the format.
package library

import (
	"slices"
	"strings"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/opening"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// A Clock is the part of the platform that tells the time and draws lots.
type Clock interface {
	Now() time.Duration
	After(d time.Duration, f func()) (cancel func())
	Random() int
}

// Config is what a library is made from.
type Config struct {
	Clock Clock
	Site  Site
	// Local is localStorage, in which the library's keys start with Name and a
	// colon. It is nil for a library that lasts no longer than its board.
	Local store.Storage
	Name  string
	// Openings fetches the names of openings, or gives nil if it cannot.
	Openings func(done func(*opening.Table))
	// Do runs each answer, such as a request's done, as an action of the board.
	Do func(func())
	// Trouble hears why saving has begun to fail, and nil when it works again.
	Trouble func(error)
}

// A Library is one board's way to the records under its storage key.
type Library struct {
	config   Config
	outbox   outbox
	requests []func(finished func())
	watchers []*func([]Key)
	closed   bool
}

// Open returns a library at once. Its first request takes in whatever a crash
// or an earlier release has left in localStorage.
func Open(config Config) *Library {
	l := &Library{config: config}
	l.outbox = outbox{library: l, local: local{config.Local, config.Name + ":"}, known: map[string]string{}}
	config.Site.Listen(func(news string) {
		if news == "" {
			l.request(l.outbox.catchUp)
			return
		}
		var keys []Key
		for key := range strings.SplitSeq(news, "\n") {
			keys = append(keys, parseKey(key))
		}
		l.notify(keys)
	})
	l.request(l.outbox.catchUp)
	return l
}

// Close lets the requests that were made finish, and then leaves the database.
func (l *Library) Close() {
	l.closed, l.watchers = true, nil
	l.outbox.stopRetrying()
	l.request(func(func()) { l.config.Site.Close() })
}

// Lock is [Site.Lock] for one record.
func (l *Library) Lock(key Key, steal bool, held func(bool)) (release func()) {
	return l.config.Site.Lock(key.String(), steal, func(ours bool) { l.config.Do(func() { held(ours) }) })
}

// Persist is [Site.Persist].
func (l *Library) Persist(ask bool, done func(granted bool)) {
	l.config.Site.Persist(ask, func(granted bool) { l.config.Do(func() { done(granted) }) })
}

// Watch tells of records that have changed, here or in another tab, until stop
// is called. It leaves out a [File.Save] of this library's that went as planned.
func (l *Library) Watch(changed func([]Key)) (stop func()) {
	l.watchers = append(l.watchers, &changed)
	return func() {
		l.watchers = slices.DeleteFunc(l.watchers, func(other *func([]Key)) bool { return other == &changed })
	}
}

func (l *Library) notify(keys []Key) {
	for _, changed := range slices.Clone(l.watchers) {
		if len(keys) > 0 && slices.Contains(l.watchers, changed) {
			l.config.Do(func() { (*changed)(keys) })
		}
	}
}

// request runs work once all earlier work has called finished.
func (l *Library) request(work func(finished func())) {
	l.requests = append(l.requests, work)
	if len(l.requests) == 1 {
		work(l.nextRequest)
	}
}

func (l *Library) nextRequest() {
	l.requests[0] = nil // what it holds may be large
	l.requests = l.requests[1:]
	if len(l.requests) > 0 {
		l.requests[0](l.nextRequest)
	}
}

func (l *Library) now() int { return int(l.config.Clock.Now() / time.Millisecond) }
