package library_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/library/fakesite"
	"github.com/tabiya/tabiya/wasm/internal/opening"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// A device is a browser's profile, with a clock that all its tabs share.
type device struct {
	t       *testing.T
	disk    fakesite.Disk
	local   storage
	now     time.Duration
	counter *int
	events  []*event
}

type event struct {
	due  time.Duration
	tab  *tab
	call func()
}

func newDevice(t *testing.T) *device {
	return &device{t: t, local: storage{items: map[string]string{}}, now: 1_798_200_100 * time.Second, counter: new(int)}
}

// another is a second device, whose random numbers differ.
func (d *device) another() *device {
	other := newDevice(d.t)
	other.counter = d.counter
	return other
}

// step runs the next event that is due.
func (d *device) step() (ran bool) {
	i := slices.IndexFunc(d.events, func(e *event) bool { return e.due <= d.now })
	if i < 0 {
		return false
	}
	next := d.events[i]
	d.events = slices.Delete(d.events, i, i+1)
	next.call()
	return true
}

func (d *device) steps(n int) {
	for range n {
		d.step()
	}
}

func (d *device) pass(duration time.Duration) {
	d.now += duration
	for d.step() {
		continue
	}
}

func (d *device) settle() { d.pass(time.Millisecond) }

// stored lists the moves of each game, newest first, as a new tab finds them.
func (d *device) stored() string {
	fresh := d.open()
	defer fresh.crash()
	return fresh.games()
}

func (d *device) wantStored(want string) {
	d.t.Helper()
	equal(d.t, "what is stored", d.stored(), want)
}

type storage struct {
	items map[string]string
	full  bool
}

func (s *storage) Get(key string) (string, bool) {
	value, found := s.items[key]
	return value, found
}

func (s *storage) Set(key, value string) error {
	if s.full {
		return store.ErrFull
	}
	s.items[key] = value
	return nil
}

func (s *storage) Remove(key string) { delete(s.items, key) }

func (s *storage) Keys() (keys []string) {
	for key := range s.items {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	return keys
}

type tab struct {
	*library.Library
	device   *device
	site     *fakesite.Site
	troubles []error
}

func (d *device) open() *tab {
	b := &tab{device: d}
	b.site = d.disk.Connect(b)
	b.Library = library.Open(library.Config{
		Clock: b, Site: b.site, Local: &d.local, Name: "tabiya",
		Openings: func(done func(*opening.Table)) { b.After(0, func() { done(nil) }) },
		Do:       func(action func()) { action() },
		Trouble:  func(err error) { b.troubles = append(b.troubles, err) },
	})
	return b
}

func (b *tab) Now() time.Duration { return b.device.now }

func (b *tab) Random() int {
	*b.device.counter++
	return *b.device.counter
}

func (b *tab) After(delay time.Duration, f func()) func() {
	d := b.device
	e := &event{d.now + delay, b, f}
	d.events = append(d.events, e)
	return func() { d.events = slices.DeleteFunc(d.events, func(other *event) bool { return other == e }) }
}

func (b *tab) crash() {
	b.site.Close()
	b.device.events = slices.DeleteFunc(b.device.events, func(e *event) bool { return e.tab == b })
}

// start saves a new game.
func (b *tab) start(moves string) *library.File {
	file := b.File(b.NewKey(library.Game), nil)
	save(file, moves)
	b.device.settle()
	return file
}

func (b *tab) reopen(key library.Key) *library.File { return b.File(key, b.load(key).Document) }

func (b *tab) load(key library.Key) (record library.Record) {
	b.Load(key, func(r library.Record, _ error) { record = r })
	b.device.settle()
	return record
}

func (b *tab) games() string {
	var games []string
	b.LoadAll(library.Game, func(records []library.Record, _ error) {
		for _, r := range records {
			games = append(games, movesOf(r))
		}
	})
	b.device.settle()
	return strings.Join(games, " | ")
}

func save(file *library.File, moves string) {
	file.Document.Body = moves
	file.Save()
}

func movesOf(r library.Record) string {
	if r.Document == nil {
		return "unreadable"
	}
	game, err := pgn.Parse(r.Document.Body)
	if err != nil {
		return err.Error()
	}
	var moves []string
	for node := game.Root().Next(); node != nil; node = node.Next() {
		moves = append(moves, node.SAN())
	}
	return strings.Join(moves, " ")
}

func document(body string, fields ...string) *store.Document {
	d := &store.Document{Body: body}
	for pair := range slices.Chunk(fields, 2) {
		d.Set(pair[0], pair[1])
	}
	return d
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
