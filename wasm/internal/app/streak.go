package app

import "github.com/tabiya/tabiya/chess"

const (
	// streakLength is how many wins or losses in a row suggest another level.
	streakLength = 3
	levelStep    = 200
)

// countResult follows the person's run of results at one level, and suggests
// the next level when it has gone on for long enough.
func (a *App) countResult(result chess.Result) {
	m := a.session.match
	person, alone := m.Person()
	if !alone || m.counted || a.session.end.Ply() < 2 {
		return
	}
	m.counted = true
	step, text := 0, ""
	switch result {
	case chess.Win(person):
		step, text = 1, "You keep winning at this level."
	case chess.Win(person.Other()):
		step, text = -1, "This level is hard going."
	default:
	}
	a.Adjust(func(s *Settings) {
		if s.streakLevel != m.Level || s.streak*step <= 0 {
			s.streak, s.streakLevel = 0, m.Level
		}
		s.streak += step
	})
	next := m.Pairing
	next.Level = m.Level.shifted(step)
	if a.Settings.streak*step >= streakLength && next.Level != m.Level {
		a.inform(text)
		a.propose("Play level "+next.Level.String(), func() { a.Choose(next, nil) })
	}
}

// shifted is the level a step above l, or below it, if there is one.
func (l Level) shifted(step int) Level {
	switch {
	case step > 0 && l >= MaxLevel:
		return FullStrength
	case l == FullStrength:
		return MaxLevel
	}
	return min(max(l+Level(step*levelStep), MinLevel), MaxLevel)
}
