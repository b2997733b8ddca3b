package app

import "github.com/tabiya/tabiya/wasm/internal/store"

// restore brings back the snapshot, or else the tab's, or else the game that
// was last in hand in any tab. It also says if a saved game is unreadable.
func (a *App) restore(snapshot string) (restored bool, problems []string) {
	d, _ := store.Decode(snapshot)
	if d == nil {
		d = a.tabSnapshot()
	}
	restored = d != nil && a.openSnapshot(d)
	id, err := a.latestGame()
	if !restored && id != "" {
		latest, damage := a.readPastGame(id)
		if damage != nil {
			err = damage
		} else if restored = a.Options.mode != Play || latest.inProgress(); restored {
			a.open(latest, a.Options.mode)
			a.faceThePerson()
		}
	}
	if err != nil {
		problems = []string{"A saved game could not be opened: " + err.Error() + ". It is left as it is, under Past games."}
	}
	return restored, problems
}

// tabSnapshot is what this tab showed before a reload, if that still applies.
// The file at src may have changed, or have failed, so it is fetched again
// unless someone has worked on it.
func (a *App) tabSnapshot() *store.Document {
	d, _ := a.saves.tab.Load(openKey)
	if d == nil || d.Get("markup") != a.Options.markup() || a.Options.content.src != "" && !d.Bool("kept") {
		return nil
	}
	return d
}

// latestGame finds the game that a board like this one last played or, outside
// play, last saved. A viewer or a puzzle has none.
func (a *App) latestGame() (id string, unreadable error) {
	mode, origin, latest := a.Options.mode, a.Options.origin(), 0
	for _, past := range a.readPastGames() {
		when := past.record.Int(pick(mode == Play, "played", "saved"))
		if past.err != nil {
			unreadable = past.err
		} else if when > latest && past.record.Get("origin") == origin && mode != Viewer && mode != Puzzle {
			id, latest = past.id, when
		}
	}
	return id, unreadable
}
