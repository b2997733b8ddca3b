// Package newgame sets up a game to play. Any activity may offer one.
package newgame

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
)

// Choice is the terms that the panel starts with: the last that were chosen in it.
func Choice(env *activity.Env) match.Terms {
	if env.Settings.Chosen {
		return env.Settings.Choice
	}
	return env.Options.Terms
}

// Choose starts a game as the panel does, and remembers the choice.
func Choose(env *activity.Env, terms match.Terms, from *chess.Position) {
	env.Settings.Adjust(func() { env.Settings.Choice, env.Settings.Chosen = terms, true })
	Start(env, terms, from)
}

// Start begins a game from a position or, if that is nil, from the start.
func Start(env *activity.Env, terms match.Terms, from *chess.Position) {
	if terms.RandomColor && env.Time.Random()%2 == 0 {
		terms = terms.Swapped()
	}
	if from == nil {
		from = new(env.Options.StartingPosition(terms.Chess960, env.Time.Random))
	}
	s := session.New(chess.NewGame(*from))
	Seat(env, s, terms)
	env.Begin(s)
	env.FacePerson()
	env.Voice.Say(msg.New("new-game.started"), env.Status())
}

// Seat gives s its players.
func Seat(env *activity.Env, s *session.Session, terms match.Terms) *match.Match {
	return match.New(s, terms, env.Time.Random(), env.Time.Today())
}

// Command opens the panel.
func Command(env *activity.Env) activity.Command {
	return activity.Command{ID: "new-game.title", Icon: "plus", Do: func() { env.Dialogs.Show(newForm(Choice(env), nil)) }}
}

// FromHere opens the panel for a game from the position on the board, if that is legal.
func FromHere(env *activity.Env) {
	if position, err := env.Scene().Position(); err == nil {
		env.Dialogs.Show(newForm(Choice(env), &position))
	}
}
