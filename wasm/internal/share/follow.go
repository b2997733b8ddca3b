package share

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/link"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/newgame"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// Follow opens a link's game, if fragment is meant as a link. The game in progress is set aside, not dropped.
func Follow(env *activity.Env, fragment string) (isLink bool) {
	if !link.Is(fragment) {
		return false
	}
	shared, err := link.Parse(fragment)
	var game *chess.Game
	if err == nil {
		game, err = pgn.Parse(shared.PGN)
	}
	if err != nil {
		env.Voice.Fail(err)
		return true
	}
	s := session.New(game)
	if shared.Play && !s.Outcome().Over() {
		join(env, s)
	} else {
		env.Open(s, activity.Analysis)
		env.FacePerson()
	}
	return true
}

// join gives the person the next move of a game that is played by links.
func join(env *activity.Env, s *session.Session) {
	side := newgame.Seat(env, s, match.Terms{Seats: [2]match.Seat{match.Person, match.Person}, Level: match.DefaultLevel}).Turn()
	env.Open(s, activity.Play)
	env.Face(side)
	env.Voice.Post(voice.Notice{Text: msg.New("link.your-move", "side", side), Remedy: msg.New("board.resume"), Mend: env.WayBack()})
}
