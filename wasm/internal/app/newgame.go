package app

import "github.com/tabiya/tabiya/chess"

// NewGame starts afresh: in play with the same players, elsewhere with an
// empty board of the same kind. An embedded board goes back to its own FEN.
func (a *App) NewGame() {
	switch a.Mode {
	case Play:
		a.startGame(a.Pairing(), nil)
	case Puzzle:
		a.restartDrill()
	case Edit:
		start := a.startingPosition(a.Options.pairing.Chess960)
		a.Editor.Load(start.Setup())
	default:
		a.open(newSession(chess.NewGame(a.startingPosition(a.Options.pairing.Chess960))), a.Mode)
	}
}

// Choice is what the new-game panel starts with: the last choice made in it.
func (a *App) Choice() Pairing {
	if a.Settings.chosen {
		return a.Settings.choice
	}
	return a.Options.pairing
}

// Choose starts a game from the new-game panel, and remembers the choice.
func (a *App) Choose(pairing Pairing, from *chess.Position) {
	a.Adjust(func(s *Settings) { s.choice, s.chosen = pairing, true })
	a.startGame(pairing, from)
}

// startGame begins a game from a position or, if that is nil, from the start.
func (a *App) startGame(pairing Pairing, from *chess.Position) {
	if pairing.RandomColor && a.page.platform.Random()%2 == 0 {
		pairing = pairing.swapped()
	}
	if from == nil {
		start := a.startingPosition(pairing.Chess960)
		from = &start
	}
	s := newSession(chess.NewGame(*from))
	a.seat(s, pairing)
	a.open(s, Play)
	a.saves.parked = nil // it is among the past games
	a.faceThePerson()
	a.Say("New game. " + a.Status())
}

// Rematch plays again from the same start, with the colours swapped.
func (a *App) Rematch() {
	pairing, start := a.Pairing().swapped(), a.session.game.Root().Position()
	pairing.RandomColor = false
	a.startGame(pairing, &start)
}

func (a *App) startingPosition(chess960 bool) chess.Position {
	if a.Options.start != nil && chess960 == a.Options.pairing.Chess960 {
		return *a.Options.start
	}
	if chess960 {
		if position, err := chess.Start960(a.page.platform.Random() % 960); err == nil {
			return position
		}
	}
	return chess.Start()
}

// faceThePerson turns the board to whoever is going to move its pieces.
func (a *App) faceThePerson() {
	a.Orientation = chess.White
	switch person, alone := a.Pairing().Person(); {
	case a.Options.oriented:
		a.Orientation = a.Options.orientation
	case a.Drill != nil:
		a.Orientation = a.Drill.Solver
	case alone && a.session.match != nil:
		a.Orientation = person
	}
}
