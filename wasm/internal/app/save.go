package app

import (
	"time"

	"github.com/tabiya/tabiya/wasm/internal/store"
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

func (a *App) write(key string, d *store.Document) {
	err := a.saves.lasting.Save(key, d.Encode())
	if err != nil && !a.saves.failing {
		a.fail("Nothing can be saved: " + err.Error() + ". You can play on, but download any game that you want to keep.")
	}
	a.saves.failing = err != nil
}
