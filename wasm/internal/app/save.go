package app

import (
	"strconv"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/app/store"
)

const (
	gamePrefix = "game:"
	// openKey holds the tab's snapshot, so that each tab reloads its own game.
	openKey = "open"
)

// saves is where a board keeps things.
type saves struct {
	lasting, tab *store.Store
	// failing is set once the person has been told that storage refuses.
	failing bool
	// last is when the board was last saved, and view how it looked then.
	last time.Duration
	view view
	// parked is the checkpoint of a game in progress that waits while
	// something else is open.
	parked *store.Document
	past   []PastGame
}

// filing is a game's place among the past games.
type filing struct {
	// kept gives it one. A game that was only looked at has none.
	kept bool
	// id is its key there, and seen the fingerprint of what this tab last knew
	// to be under that key.
	id, seen string
	// written is the checksum of the record as this tab last wrote or read it.
	written string
	origin  string
}

// openStorage attaches the stores and reads the settings.
func (a *App) openStorage() (problems []string) {
	var lasting, tab store.Storage
	if a.Options.storageKey != "" {
		lasting, tab = a.page.platform.Storage()
	}
	a.saves.lasting, a.saves.tab = store.New(lasting, a.Options.storageKey), store.New(tab, a.Options.storageKey)
	a.Settings = defaultSettings()
	if err := a.loadSettings(); err != nil {
		return []string{"Your settings could not be read: " + err.Error() + ". They are left as they are."}
	}
	return nil
}

// changeStorage moves to another storage key. A game that has been touched
// goes along; an untouched board gives way to what was saved there.
func (a *App) changeStorage() (problems []string) {
	a.leave()
	problems = a.openStorage()
	s := a.session
	s.filing, s.unsaved = filing{kept: s.kept, origin: s.origin}, true
	if s.kept || a.loading.markup {
		return problems
	}
	// Until the search is over, the board must not be saved over what it finds.
	started := a.started
	a.started = false
	_, unreadable := a.restore("")
	a.started = started
	return append(problems, unreadable...)
}

// saveEvery has this action end in a save, if the last one is older than interval.
func (a *App) saveEvery(interval time.Duration) {
	if a.now()-a.saves.last >= interval {
		a.session.unsaved = true
	}
}

// save writes the open game and the snapshot, if either has changed.
func (a *App) save() {
	s, view := a.session, a.view()
	if !a.started || !s.unsaved && view == a.saves.view {
		return
	}
	if s.kept && s.unsaved {
		a.file(s)
	}
	s.unsaved, a.saves.view, a.saves.last = false, view, a.now()
	snapshot := a.snapshot().Encode()
	a.listener.Remember(snapshot)
	if a.saves.tab.Save(openKey, snapshot) != nil {
		a.saves.tab.Delete(openKey) // an old snapshot would hide the saved game
	}
}

// file stores s among the past games. It never writes over what this tab has
// not seen: s gets a record of its own instead, if it has anything to lose.
func (a *App) file(s *session) {
	d := s.record(a.now())
	mine, whole := fingerprint(d), store.Checksum(d.Encode())
	stored, err := a.saves.lasting.Load(gamePrefix + s.id)
	switch {
	case s.id == "":
	case stored != nil && (fingerprint(stored) == s.seen || fingerprint(stored) == mine):
		if whole == s.written && mine == s.seen {
			return // looking at a game does not make it the latest
		}
	case mine == s.seen && err == nil && (stored == nil || supersedes(stored, s.game)):
		return // another tab has deleted it, or has gone on with it
	default:
		s.id = ""
	}
	if s.match != nil && s.end.Ply() == 0 && !s.outcome.Over() && s.game.Root().Comment == "" {
		a.forget(s.id) // every move has been taken back
		s.kept = false
		return
	}
	now := int(a.now() / time.Millisecond)
	if s.id == "" {
		s.id = strconv.Itoa(now) + "-" + strconv.Itoa(a.page.platform.Random())
	}
	s.seen, s.written = mine, whole
	d.AddInt("saved", now)
	d.Add("date", a.page.platform.Today())
	a.write(gamePrefix+s.id, d)
}

// fingerprint covers what must never be overwritten unseen: the moves, the
// notes and the review, but not the clocks.
func fingerprint(d *store.Document) string { return store.Checksum(d.Body + d.Get("review")) }

func supersedes(stored *store.Document, game *chess.Game) bool {
	later, err := pgn.Parse(stored.Body)
	return err == nil && continues(later, game)
}

// continues reports whether later's main line starts with all of earlier's.
func continues(later, earlier *chess.Game) bool {
	theirs := later.Root()
	for ours := earlier.Root().Next(); ours != nil; ours = ours.Next() {
		if theirs = theirs.Next(); theirs == nil || theirs.Move() != ours.Move() {
			return false
		}
	}
	return true
}

func (a *App) write(key string, d *store.Document) {
	err := a.saves.lasting.Save(key, d.Encode())
	if err != nil && !a.saves.failing {
		a.fail("Nothing can be saved: " + err.Error() + ". You can play on, but download any game that you want to keep.")
	}
	a.saves.failing = err != nil
}
