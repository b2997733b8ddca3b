package explorer

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/newgame"
	"github.com/tabiya/tabiya/wasm/internal/session"
)

// PlayOn starts an untimed game from node, in which the player has side and the computer is of
// their level. It is practice: it is not rated, and a game in progress is set aside for it.
func PlayOn(env *activity.Env, node *chess.Node, side chess.Color) {
	const step = 50
	level := match.Level((PeopleOf(env).Rating() + step/2) / step * step)
	terms := match.Terms{Level: min(max(level, match.MinLevel), match.MaxLevel)}
	terms.Seats[side], terms.Seats[side.Other()] = match.Person, match.Computer
	start, moves := movetext.Path(node)
	s := session.New(chess.NewGame(start))
	newgame.Seat(env, s, terms).Open(moves)
	env.Open(s, activity.Play)
	env.FacePerson()
	env.Voice.Say(msg.New("new-game.started"), env.Status())
}
