package app

import "github.com/tabiya/tabiya/chess"

const (
	// streakLength is how many wins or losses in a row suggest another level.
	streakLength = 3
	levelStep    = 200
)

// NewGame starts afresh: in play with the same players, elsewhere with an
// empty board of the same kind. An embedded board goes back to its own FEN.
func (a *App) NewGame() {
	switch a.Mode {
	case Play:
		a.Start(a.Pairing(), nil)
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
	a.Settings.choice, a.Settings.chosen = pairing, true
	a.saveSettings()
	a.Start(pairing, from)
}

// Start begins a game from a position or, if that is nil, from the start.
func (a *App) Start(pairing Pairing, from *chess.Position) {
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
	a.parked = nil // it is among the past games
	a.faceThePerson()
	a.Say("New game. " + a.Status())
}

// Rematch plays again from the same start, with the colours swapped.
func (a *App) Rematch() {
	pairing, start := a.Pairing().swapped(), a.session.game.Root().Position()
	pairing.RandomColor = false
	a.Start(pairing, &start)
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

// countResult follows the person's run of results at one level, and suggests
// the next level when it has gone on for long enough.
func (a *App) countResult(result chess.Result) {
	m, s := a.session.match, &a.Settings
	person, alone := m.Person()
	if !alone || m.counted || a.session.end.Ply() < 2 {
		return
	}
	m.counted = true
	step := 0
	if result == chess.Win(person) {
		step = 1
	} else if result != chess.Draw {
		step = -1
	}
	if s.streakLevel != m.Level || s.streak*step <= 0 {
		s.streak, s.streakLevel = 0, m.Level
	}
	s.streak += step
	a.saveSettings()

	next := m.Pairing
	next.Level = min(max(m.Level+Level(step*levelStep), MinLevel), FullStrength)
	text := "You keep winning at this level."
	if step < 0 {
		text, next.Level = "This level is hard going.", min(next.Level, MaxLevel)
		if m.Level == FullStrength {
			next.Level = MaxLevel
		}
	}
	if s.streak*step >= streakLength && next.Level != m.Level {
		a.inform(text)
		a.Notice.Remedy, a.Notice.remedy = "Play level "+next.Level.String(), func() { a.Choose(next, nil) }
	}
}
