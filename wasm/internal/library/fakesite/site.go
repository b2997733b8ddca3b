// Package fakesite is a [library.Site] for tests: one database that many tabs
// share, which can be full or blocked.
package fakesite

import (
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// A Disk is what the tabs share. The zero value is an empty one.
type Disk struct {
	Texts map[string]string
	// Full refuses any transaction that adds to the database, and Blocked refuses everything.
	Full, Blocked bool
	// Asked counts the requests for persistent storage, all of which are granted.
	Asked int
	// Read counts the bytes that have been read.
	Read int

	sites []*Site
	locks map[string]*lock
}

type lock struct {
	site *Site
	held func(bool)
}

// A Site is one tab's connection to a disk. It acts when the tab's clock lets time pass.
type Site struct {
	memory library.Memory
	disk   *Disk
	heard  func(string)
}

// Connect opens the disk in the tab that has that clock.
func (d *Disk) Connect(clock library.Clock) *Site {
	if d.Texts == nil {
		d.Texts = map[string]string{}
	}
	if d.locks == nil {
		d.locks = map[string]*lock{}
	}
	s := &Site{memory: library.Memory{Clock: clock, Texts: d.Texts}, disk: d}
	d.sites = append(d.sites, s)
	return s
}

func size(texts []string) (bytes int) {
	for _, text := range texts {
		bytes += len(text)
	}
	return bytes
}

func (s *Site) Get(keys []string, done func([]string, error)) {
	s.memory.Get(keys, func(texts []string, _ error) {
		if s.disk.Blocked {
			done(nil, store.ErrBlocked)
			return
		}
		s.disk.Read += size(texts)
		done(texts, nil)
	})
}

func (s *Site) Scan(prefix string, done func(keys, texts []string, err error)) {
	s.memory.Scan(prefix, func(keys, texts []string, _ error) {
		if s.disk.Blocked {
			done(nil, nil, store.ErrBlocked)
			return
		}
		s.disk.Read += size(texts)
		done(keys, texts, nil)
	})
}

// Update commits a moment before it says so, which leaves a test room for a crash.
func (s *Site) Update(keys []string, change func([]string), done func(error)) {
	var err error
	s.memory.Update(keys, func(texts []string) {
		if s.disk.Blocked {
			err = store.ErrBlocked
			return
		}
		s.disk.Read += size(texts)
		changed := slices.Clone(texts)
		change(changed)
		if s.disk.Full && size(changed) >= size(texts) && !slices.Equal(changed, texts) {
			err = store.ErrFull
			return
		}
		copy(texts, changed)
	}, func(error) { s.later(func() { done(err) }) })
}

func (s *Site) later(f func()) (cancel func()) { return s.memory.Clock.After(0, f) }

func (s *Site) Announce(news string) {
	for _, other := range s.disk.sites {
		if other != s {
			other.later(func() { other.heard(news) })
		}
	}
}

func (s *Site) Listen(heard func(string)) { s.heard = heard }

func (s *Site) Lock(name string, steal bool, held func(bool)) (release func()) {
	mine, holder := &lock{s, held}, s.disk.locks[name]
	granted := holder == nil || steal
	if granted {
		s.disk.locks[name] = mine
	}
	if granted && holder != nil {
		holder.site.later(func() { holder.held(false) })
	}
	s.later(func() { mine.held(granted) })
	return func() {
		mine.held = func(bool) {}
		if s.disk.locks[name] == mine {
			delete(s.disk.locks, name)
		}
	}
}

func (s *Site) Persist(ask bool, done func(bool)) {
	if ask {
		s.disk.Asked++
	}
	s.later(func() { done(s.disk.Asked > 0) })
}

// Close is also what happens to a tab that crashes.
func (s *Site) Close() {
	s.heard = func(string) {}
	s.disk.sites = slices.DeleteFunc(s.disk.sites, func(other *Site) bool { return other == s })
	for name, holder := range s.disk.locks {
		if holder.site == s {
			delete(s.disk.locks, name)
		}
	}
}
