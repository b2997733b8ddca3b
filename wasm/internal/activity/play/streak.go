package play

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/newgame"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

const (
	// streakLength is how many wins or losses in a row suggest another level.
	streakLength = 3
	levelStep    = 200
)

// countResult follows the person's run of results at one level, and suggests
// the next level when it has gone on for long enough.
func countResult(env *activity.Env, m *match.Match) {
	person, alone := m.Person()
	if !alone || m.Counted || env.Session().End().Ply() < 2 {
		return
	}
	m.Counted = true
	step := 0
	switch env.Session().Outcome().Result {
	case chess.Win(person):
		step = 1
	case chess.Win(person.Other()):
		step = -1
	default:
	}
	s := &env.Settings
	s.Adjust(func() {
		if s.StreakLevel != m.Level || s.Streak*step <= 0 {
			s.Streak, s.StreakLevel = 0, m.Level
		}
		s.Streak += step
	})
	next := m.Terms
	next.Level = shifted(m.Level, step)
	if s.Streak*step >= streakLength && next.Level != m.Level {
		env.Voice.Post(voice.Notice{
			Text:   msg.New("play.streak", "winning", step > 0),
			Remedy: msg.New("play.try-level", "level", next.Level), Mend: func() { newgame.Choose(env, next, nil) },
		})
	}
}

// shifted is the level a step above l, or below it, if there is one.
func shifted(l match.Level, step int) match.Level {
	switch {
	case step > 0 && l >= match.MaxLevel:
		return match.FullStrength
	case l == match.FullStrength:
		return match.MaxLevel
	}
	return min(max(l+match.Level(step*levelStep), match.MinLevel), match.MaxLevel)
}
