package app

import (
	"strconv"

	"github.com/tabiya/tabiya/chess"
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
	view    view
	past    []PastGame
}

// view is what a snapshot holds beyond its game, to tell when one is due.
type view struct {
	orientation chess.Color
	setup       chess.Setup
	drill       *chess.Node
}

// openStorage attaches the stores and reads the settings.
func (a *App) openStorage() (problems []string) {
	var lasting, tab store.Storage
	if a.Options.storageKey != "" {
		lasting, tab = a.page.platform.Storage()
	}
	a.saves = saves{lasting: store.New(lasting, a.Options.storageKey), tab: store.New(tab, a.Options.storageKey)}
	a.Settings = defaultSettings()
	d, err := a.saves.lasting.Load(settingsKey)
	if err != nil {
		return []string{"Your settings could not be read: " + err.Error() + ". They are left as they are."}
	}
	if d != nil {
		a.Settings.read(d)
	}
	return nil
}

// save writes the open game and the snapshot, if either has changed.
func (a *App) save() {
	s, now := a.session, view{orientation: a.Orientation}
	if a.Editor != nil {
		now.setup = a.Editor.Setup
	} else if a.Drill != nil {
		now.drill = a.Drill.node
	}
	if !a.started || !s.unsaved && now == a.saves.view {
		return
	}
	d := a.record()
	if s.kept && s.unsaved {
		a.keep(s, d)
	}
	s.unsaved, a.saves.view = false, now
	a.addView(d)
	snapshot := d.Encode()
	a.listener.Remember(snapshot)
	if a.saves.tab.Save(openKey, snapshot) != nil {
		a.saves.tab.Delete(openKey) // an old snapshot would hide the saved game
	}
}

// keep stores s among the past games. If another tab has changed its record
// in the meantime, that record stays, and s gets a new one once it differs.
func (a *App) keep(s *session, d *store.Document) {
	mine := fingerprint(d)
	if s.id != "" {
		if stored, _ := a.saves.lasting.Load(gamePrefix + s.id); stored == nil || fingerprint(stored) != s.seen {
			if mine == s.seen {
				return
			}
			s.id = ""
		}
	}
	if s.id == "" {
		s.id = strconv.Itoa(d.Int("saved")) + "-" + strconv.Itoa(a.page.platform.Random())
	}
	s.seen = mine
	a.write(gamePrefix+s.id, d.Encode())
}

func (a *App) write(key, text string) {
	err := a.saves.lasting.Save(key, text)
	if err != nil && !a.saves.failing {
		a.fail("Nothing can be saved: " + err.Error() + ". You can play on, but download any game that you want to keep.")
	}
	a.saves.failing = err != nil
}

// restore brings back the snapshot, or else the tab's, or else the game that
// was last in progress in any tab.
func (a *App) restore(snapshot string) (restored bool, problem string) {
	d, _ := store.Decode(snapshot)
	if d == nil {
		d, _ = a.saves.tab.Load(openKey)
	}
	origin := a.Options.origin()
	latest, unreadable := a.latestRecord(origin)
	if unreadable != nil {
		problem = "A saved game could not be opened: " + unreadable.Error() + ". It is left as it is, under Past games."
	}
	if d != nil && d.Get("origin") == origin && a.openSnapshot(d) == nil {
		if latest != nil && latest.inProgress() && latest.id != a.session.id && !a.Playing() {
			a.parked = latest
		}
		return true, problem
	}
	if latest == nil || a.Options.mode == Play && !latest.inProgress() {
		return false, problem
	}
	a.open(latest, a.Options.mode)
	a.faceThePerson()
	return true, problem
}

// latestRecord is the game last saved by a board like this one. In play, only
// games that were played count.
func (a *App) latestRecord(origin string) (latest *session, unreadable error) {
	for _, past := range a.readPastGames() {
		if past.err != nil {
			unreadable = past.err
		} else if latest == nil && past.record.Get("origin") == origin && (a.Options.mode != Play || past.record.Get("level") != "") {
			latest, _ = a.readPastGame(past.id)
		}
	}
	return latest, unreadable
}
