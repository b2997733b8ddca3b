// Package linking is what the full program does with links: it offers those that
// lead to a game to play, and opens whatever one holds.
package linking

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/correspondence"
	"github.com/tabiya/tabiya/wasm/internal/link"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/newgame"
	"github.com/tabiya/tabiya/wasm/internal/share"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/study"
)

// Offers lists the links that could be made of what is on the board, the likeliest first.
func Offers(env *activity.Env) []share.Offer {
	offers, scene := share.Offers(env), env.Scene()
	position, err := scene.Position()
	switch {
	case err != nil, env.Kind().Poses:
		return offers
	case env.Kind().Plays && (scene.Live || correspondence.Due(env.Session()) != correspondence.Nothing):
		return append(offersInPlay(env), offers...)
	}
	if !chess.NewGame(position).Outcome().Over() {
		offers = append(offers, challenge(env, position))
	}
	if st := study.Of(env.Session()); st != nil && scene.Browsable {
		offers = append(offers, wholeStudy(env, st))
	}
	return offers
}

func wholeStudy(env *activity.Env, st *study.Study) share.Offer {
	return share.Offer{
		Purpose: link.Study, Label: msg.New("link.study"), About: msg.New("link.about-study", "chapters", len(st.Chapters)),
		Write: func(l *link.Link, contents *store.Document) {
			l.Route = env.Session().Route()
			st.Share(contents)
		},
	}
}

func offersInPlay(env *activity.Env) []share.Offer {
	terms := match.Of(env.Session()).Terms
	switch {
	case !terms.Here():
		if terms.ByLinks() {
			return []share.Offer{Letter(env)}
		}
		return nil
	case slices.Contains(terms.Seats[:], match.Computer):
		return []share.Offer{handOver(env)}
	case terms.Clock.Timed():
		return []share.Offer{handOver(env), Letter(env)}
	}
	return []share.Offer{Letter(env)}
}

// Letter is the link that gives a friend their turn. Taking it makes a game at one
// board into a game by links, unless the answer would open on another page.
func Letter(env *activity.Env) share.Offer {
	s := env.Session()
	m, friend := match.Of(s), correspondence.Addressee(s)
	answered := env.Options.Standalone || m.ByLinks()
	return share.Offer{
		Purpose: link.Play, Label: msg.New("link.play"),
		About: msg.New("link.about-play", "side", friend, "timed", m.Clock.Timed(), "here", env.Options.Standalone),
		Write: func(l *link.Link, contents *store.Document) { l.Side = correspondence.Write(s, contents) },
		Taken: func() {
			if answered {
				correspondence.Invite(env, friend)
				m.Sent()
			}
		},
	}
}

// handOver gives a copy of the game in play, with its players and its clock.
func handOver(env *activity.Env) share.Offer {
	s := env.Session()
	m := match.Of(s)
	return share.Offer{
		Purpose: link.Match, Label: msg.New("link.match"), About: msg.New("link.about-match", "timed", m.Clock.Timed()),
		Write: func(_ *link.Link, contents *store.Document) {
			record := &store.Document{}
			m.Write(record, env.Time.Now())
			copyMatch(contents, record)
			contents.Body = link.Pack(link.Bare(s.Game()))
		},
	}
}

// challenge has the side at the bottom play a position against the computer that was last chosen.
func challenge(env *activity.Env, position chess.Position) share.Offer {
	chosen, side := newgame.Choice(env), env.Orientation()
	terms := match.Terms{Level: chosen.Level, Character: chosen.Character, Chess960: position.Chess960()}
	terms.Seats[side], terms.Seats[side.Other()] = match.Person, match.Computer
	return share.Offer{
		Purpose: link.Match, Label: msg.New("link.challenge"), About: msg.New("link.about-challenge", "side", side, "opponent", terms.Name(side.Other())),
		Write: func(_ *link.Link, contents *store.Document) {
			record := &store.Document{}
			terms.WriteTo(record)
			copyMatch(contents, record)
			contents.Body = link.Pack(chess.NewGame(position))
		},
	}
}

// copyMatch takes the fields that travel. The rest, such as whether a game is rated, are never a link's to say.
func copyMatch(to, from *store.Document) {
	for _, name := range [...]string{"white", "black", "level", "character", "clock", "chess960", "turn-board", "white-time", "black-time", "clock-from"} {
		if value := from.Get(name); value != "false" && value != "0" {
			to.Set(name, value)
		}
	}
}
