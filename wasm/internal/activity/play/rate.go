package play

import (
	"strconv"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/rating"
)

// rate puts a finished game into the player's rating, if it counts.
func rate(env *activity.Env, m *match.Match) {
	person, _ := m.Person()
	s := env.Session()
	counts := m.Counts()
	m.Unrate() // so that it counts once, however it goes on
	if !counts {
		return
	}
	game := rating.Game{Ended: env.Time.Now(), Level: int(m.Level), HalfPoints: halfPoints(s.Outcome().Result, person), Date: env.Time.Today(), Character: m.Character}
	archive.Of(env).Rating.Add(m.Seed, game, func(step rating.Step) {
		if env.Session() == s && keepsRating(env) {
			env.Voice.Say(ratingChange(step))
		}
	})
}

func halfPoints(result chess.Result, side chess.Color) int {
	switch result {
	case chess.Win(side):
		return 2
	case chess.Win(side.Other()):
		return 0
	default:
		return 1
	}
}

// keepsRating is false for a board that stores nothing, which would be guessing afresh at every visit.
func keepsRating(env *activity.Env) bool { return env.Options.StorageKey != "" }

func ratingChange(step rating.Step) msg.Message {
	return msg.New("rating.changed", "points", strconv.Itoa(step.Points()), "change", step.SignedChange(), "first", step.First)
}
