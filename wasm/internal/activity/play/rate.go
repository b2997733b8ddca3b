package play

import (
	"strconv"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/character"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/newgame"
	"github.com/tabiya/tabiya/wasm/internal/rating"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// rate puts a finished game into the player's rating, if it counts, and suggests who to play next.
func rate(env *activity.Env, m *match.Match) {
	person, alone := m.Person()
	s := env.Session()
	counts := m.Rated && alone && m.Seats[person.Other()] == match.Computer && s.End().Ply() >= m.OpeningPlies+2
	m.Unrate() // so that it counts once, however it goes on
	if !counts {
		return
	}
	game := rating.Game{Ended: env.Time.Now(), Level: int(m.Level), HalfPoints: 1, Date: env.Time.Today(), Character: m.Character}
	switch s.Outcome().Result {
	case chess.Win(person):
		game.HalfPoints = 2
	case chess.Win(person.Other()):
		game.HalfPoints = 0
	default:
	}
	archive.Of(env).Rating.Add(m.Seed, game, func(step rating.Step) {
		notice := voice.Notice{Text: msg.New("rating.changed", "points", strconv.Itoa(step.Points()), "change", step.SignedChange(), "first", step.First)}
		if next := character.Nearest(step.Points()); next.ID != game.Character {
			notice.Remedy, notice.Mend = msg.New("rating.play", "name", next.Title()), func() { newgame.Against(env, next) }
		}
		// A board that stores nothing would be guessing afresh at every visit.
		if env.Session() == s && env.Options.StorageKey != "" {
			env.Voice.Post(notice)
		}
	})
}
