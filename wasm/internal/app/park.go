package app

// park sets the open game aside if it is in progress, for Resume to find. A
// game that was only looked at does not displace one that was played.
func (a *App) park() {
	if s := a.session; s.inProgress() && (s.kept || a.saves.parked == nil) {
		a.saves.parked = a.checkpoint()
	}
}

// unpark forgets the parked game if it is the past game with that id.
func (a *App) unpark(id string) {
	if d := a.saves.parked; d != nil && id != "" && d.Get("id") == id {
		a.saves.parked = nil
	}
}

// CanResume reports whether a game in progress is waiting off the board.
func (a *App) CanResume() bool {
	return a.saves.parked != nil && !a.Playing() || a.Mode != Play && a.session.inProgress()
}

// Resume goes back to the game in progress, with any moves that it has gained
// in another tab.
func (a *App) Resume() {
	parked := a.saves.parked
	// What is on the board comes first, unless it was only looked at.
	if s := a.session; a.Mode != Play && s.inProgress() && (s.kept || parked == nil) {
		a.setMode(Play)
		return
	}
	if parked == nil {
		return
	}
	a.saves.parked = nil
	s, err := readCheckpoint(parked)
	if err != nil {
		a.fail("your game could not be opened: " + err.Error())
		return
	}
	if stored, err := a.readPastGame(s.id); err == nil && stored.seen != s.seen && continues(stored.game, s.game) {
		s = stored
	}
	a.open(s, Play)
	a.faceThePerson()
	a.Say("Back to your game. " + a.Status())
}
