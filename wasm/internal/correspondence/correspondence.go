// Package correspondence is a game that two friends play by sending each other
// links. Each keeps one record of it, which every link that arrives brings up to date.
package correspondence

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/link"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/speech"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// A Letter is a game as one friend sends it to the other.
type Letter struct {
	Game *chess.Game
	// Seed is the match's, and names the game. It is zero in a link of version 1.
	Seed int
	// To is the side of whoever opens it.
	To chess.Color
	// Offer is set if the sender offers a draw.
	Offer bool
}

// Addressee is the friend's side. Between two people at one board, it is the side to move.
func Addressee(s *session.Session) chess.Color {
	m := match.Of(s)
	if side, invited := m.FriendSide(); invited {
		return side
	}
	return m.Turn()
}

// Write puts the match of s into a link's contents, and returns the side that it is for.
func Write(s *session.Session, contents *store.Document) (to chess.Color) {
	m, game := match.Of(s), link.Bare(s.Game())
	to = Addressee(s)
	game.Tags.Delete("TimeControl")
	contents.Body = link.Pack(game)
	contents.SetInt("seed", m.Seed)
	if offer := m.Offer(); offer != nil && offer.By != to {
		contents.SetBool("offer", true)
	}
	return to
}

// Read is the inverse of Write, given the game in the contents.
func Read(game *chess.Game, to chess.Color, contents *store.Document) Letter {
	return Letter{Game: game, Seed: contents.Int("seed"), To: to, Offer: contents.Bool("offer")}
}

// Invite has the open match go on by links, with side as the friend's. The person has the other.
func Invite(env *activity.Env, side chess.Color) {
	m := match.Of(env.Session())
	env.Archive.TakeOver()
	if m.Terms != m.Inviting(side) {
		seat(env, m, side)
		env.Face(side.Other())
	}
}

func seat(env *activity.Env, m *match.Match, friend chess.Color) {
	if terms := m.Inviting(friend); terms != m.Terms {
		m.Reseat(terms, env.Time.Now(), env.Time.Today())
	}
}

// Withdraw has the open match go on at this board alone.
func Withdraw(env *activity.Env) {
	m := match.Of(env.Session())
	env.Archive.TakeOver()
	m.Reseat(m.AtOneBoard(), env.Time.Now(), env.Time.Today())
	env.Dialogs.Close()
}

// News is what there is to tell the friend.
type News string

// The kinds of news.
const (
	Nothing    News = ""
	Invitation News = "invitation"
	Move       News = "move"
	Offer      News = "offer"
	Result     News = "result"
)

// Due is what the friend has not answered in s. It stays due once it is sent, since a link can go astray.
func Due(s *session.Session) News {
	m := match.Of(s)
	if m == nil || !m.ByLinks() {
		return Nothing
	}
	friend, _ := m.FriendSide()
	switch {
	case m.Over() && m.Post() == match.Received:
		return Nothing
	case m.Over():
		return Result
	case m.Offer() != nil && m.Offer().By != friend:
		return Offer
	case m.Turn() != friend:
		return Nothing
	case s.End().Ply() == 0:
		return Invitation
	}
	return Move
}

// Status is the state of a game by links. It is empty where that of any other game will do.
func Status(s *session.Session) msg.Message {
	m, due := match.Of(s), Due(s)
	switch {
	case due != Nothing && m.Post() == match.Unsent && m.Over():
		return msg.New("link.result-unsent", "outcome", speech.Outcome(s.Outcome()))
	case m.Over(), !s.AtEnd():
	case due != Nothing && m.Post() == match.Unsent:
		return msg.New("link.unsent", "news", string(due))
	case m.ByLinks() && m.Offer() != nil && m.Offer().By == Addressee(s):
		return msg.New("link.draw-offered")
	case due != Nothing && m.Turn() == Addressee(s):
		return msg.New("link.waiting")
	}
	return msg.Message{}
}
