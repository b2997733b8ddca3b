package digest

import (
	"cmp"
	"slices"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

const (
	// startDelay lets a board that opens on a game be played on first.
	startDelay = 5 * time.Second
	// batchSize is how many games are loaded at once, and slice how long they are worked on without a break.
	batchSize = 20
	slice     = 12 * time.Millisecond
	// publishInterval keeps a long run of work from having the page drawn anew for every game.
	publishInterval = 1500 * time.Millisecond
)

// A Collection keeps a digest of each of the player's games, in the background.
type Collection struct {
	// Digests is oldest first. Each change makes a new slice, and adds one to Version.
	Digests []*Digest
	Version int
	// Listed is set once the library has been read, and Failure says why it may lack games.
	Listed  bool
	Failure error

	env   *activity.Env
	cache cache
	// stale has the IDs of the games to look at, and loaded a game's record and its digest's for each of the first few.
	stale  []string
	loaded []library.Record
	// steps counts the pieces of work that have been finished.
	steps           int
	started, relist bool
	waiting         bool // for the library
	published       time.Duration
	onBoard         openGame
}

// An openGame is as much of the board as tells when its game may have been saved with something new.
type openGame struct {
	id        string
	mode      activity.Mode
	reviewing bool
}

// Of is a board's collection.
func Of(env *activity.Env) *Collection {
	return activity.ServiceOf(env, func(env *activity.Env) *Collection {
		c := &Collection{env: env, cache: cache{library: archive.Of(env).Library, byGame: map[string]*Digest{}}, relist: true}
		c.cache.library.Watch(c.hear)
		return c
	})
}

// Pending counts the games that are still to be looked at.
func (c *Collection) Pending() int { return len(c.stale) }

// Refresh compares the digests with the library's index again.
func (c *Collection) Refresh() { c.relist = true }

func (c *Collection) hear(keys []library.Key) {
	if len(keys) > batchSize {
		c.relist = c.relist || slices.ContainsFunc(keys, func(key library.Key) bool { return key.Kind == library.Game })
		return
	}
	for _, key := range keys {
		if key.Kind == library.Game {
			c.suspect(key.ID)
		}
	}
}

// suspect has a game looked at next after those that are being read, which may be an earlier state of it.
func (c *Collection) suspect(id string) {
	next := min(len(c.stale), batchSize)
	if id != "" && c.started && !slices.Contains(c.stale[next:], id) {
		c.stale = slices.Insert(c.stale, next, id)
	}
}

// followBoard is there because the library does not tell a board of its own saves.
func (c *Collection) followBoard() {
	s := c.env.Session()
	now := openGame{s.ID, c.env.Kind().Mode, reviewing.Running(s)}
	if now != c.onBoard {
		c.suspect(c.onBoard.id)
		c.onBoard = now
	}
}

type step struct {
	of    *Collection
	count int
}

// Settle implements activity.Service. It yields to a game that is being played.
func (c *Collection) Settle(tasks *task.Set) {
	c.followBoard()
	plays := c.env.Kind().Plays
	if c.waiting || !c.relist && len(c.stale) == 0 || plays && c.env.Session().InProgress() {
		return
	}
	if plays && !c.started {
		c.env.After(tasks, c, startDelay, c.work)
		return
	}
	c.env.After(tasks, step{c, c.steps}, 0, c.work)
}

func (c *Collection) work() {
	c.started = true
	c.steps++
	switch {
	case len(c.loaded) > 0:
		c.digest()
	case c.relist:
		c.list()
	default:
		c.load()
	}
}

func (c *Collection) list() {
	var stored []library.Entry
	var storedErr error
	c.waiting, c.relist, c.stale = true, false, nil
	c.cache.library.List(kind, func(entries []library.Entry, err error) { stored, storedErr = entries, err })
	c.cache.library.List(library.Game, func(games []library.Entry, err error) {
		c.Failure = cmp.Or(err, storedErr)
		c.stale = append(c.stale, c.cache.reconcile(games, stored, c.Failure == nil)...)
		c.waiting, c.Listed = false, true
		c.publish()
	})
}

func (c *Collection) load() {
	var keys []library.Key
	for _, id := range c.stale[:min(len(c.stale), batchSize)] {
		keys = append(keys, library.Key{Kind: library.Game, ID: id}, library.Key{Kind: kind, ID: id})
	}
	c.waiting = true
	c.cache.library.LoadMany(keys, func(records []library.Record, err error) {
		c.waiting, c.loaded = false, records
		if err != nil { // a game that could not be read must not be taken for deleted
			c.Failure, c.loaded, c.stale = err, nil, nil
			c.publish()
		}
	})
}

func (c *Collection) digest() {
	for start := c.env.Time.Now(); len(c.loaded) > 0 && c.env.Time.Now()-start < slice; {
		c.cache.refresh(c.loaded[0], c.loaded[1])
		c.loaded, c.stale = c.loaded[2:], c.stale[1:]
	}
	if len(c.stale) == 0 || c.env.Time.Now()-c.published > publishInterval {
		c.publish()
	}
}

func (c *Collection) publish() {
	c.published = c.env.Time.Now()
	if c.cache.changed {
		c.Digests = c.cache.sorted()
		c.Version++
	}
}
