// Package newgame sets up a game to play. Any activity may offer one.
package newgame

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/character"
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
func Choose(env *activity.Env, terms match.Terms, from *Outset) {
	env.Settings.Adjust(func() { env.Settings.Choice, env.Settings.Chosen = terms, true })
	Start(env, terms, from)
}

// Against starts a game with a character, on the terms that were last chosen.
func Against(env *activity.Env, who *character.Character) {
	form := NewForm(Choice(env), nil)
	form.Opponent = AgainstComputer
	form.Pick(who)
	if terms, err := form.Terms(); err == nil {
		Choose(env, terms, nil)
	}
}

// An Outset is where a game begins: a position, and legal moves that are played for the players.
type Outset struct {
	Position chess.Position
	Moves    []chess.Move
}

// Start begins a game from an outset or, if that is nil, from the start.
func Start(env *activity.Env, terms match.Terms, from *Outset) {
	if terms.RandomColor && env.Time.Random()%2 == 0 {
		terms = terms.Swapped()
	}
	if from == nil {
		from = &Outset{Position: env.Options.StartingPosition(terms.Chess960, env.Time.Random)}
	}
	s := session.New(chess.NewGame(from.Position))
	m := Seat(env, s, terms)
	m.Open(from.Moves)
	m.Rated = isFair(from.Position)
	env.Begin(s)
	env.FacePerson()
	env.Voice.Say(msg.New("new-game.started"), env.Status())
}

// isFair reports whether a position is the start of a game of chess or of Chess960.
func isFair(position chess.Position) bool {
	ranks := strings.Split(strings.Fields(position.FEN())[0], "/")
	return strings.Join(ranks[1:7], "/") == "pppppppp/8/8/8/8/PPPPPPPP" && strings.ToUpper(ranks[0]) == ranks[7] && tactics.Material(&position, chess.White) == 39
}

// Seat gives s its players.
func Seat(env *activity.Env, s *session.Session, terms match.Terms) *match.Match {
	return match.New(s, terms, env.Time.Random(), env.Time.Today())
}

// Command opens the panel.
func Command(env *activity.Env) activity.Command {
	return activity.Command{ID: "new-game.title", Icon: "plus", Do: func() { env.Dialogs.Show(NewForm(Choice(env), nil)) }}
}

// FromHere opens the panel for a game from the position on the board, if that is legal.
func FromHere(env *activity.Env) {
	if position, err := env.Scene().Position(); err == nil {
		env.Dialogs.Show(NewForm(Choice(env), &position))
	}
}
