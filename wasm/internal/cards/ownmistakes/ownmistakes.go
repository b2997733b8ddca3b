// Package ownmistakes supplies a card for each of the player's reviewed mistakes that has a clear, findable answer.
package ownmistakes

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/cards"
	"github.com/tabiya/tabiya/wasm/internal/digest"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/wording"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// Name is the supplier's. A card's ID is its error's Position, so a mistake that is made twice is one card.
const Name = "mistakes"

// A Supplier implements cards.Supplier.
type Supplier struct {
	env   *activity.Env
	games *digest.Collection
	// ids are those of that version of the collection.
	ids     []string
	version int
}

// Of is a board's supplier.
func Of(env *activity.Env) *Supplier {
	return activity.ServiceOf(env, func(env *activity.Env) *Supplier { return &Supplier{env: env, games: digest.Of(env)} })
}

func (*Supplier) Name() string     { return Name }
func (*Supplier) Settle(*task.Set) {}

// Cards has the latest game's first, while the player still remembers it.
func (s *Supplier) Cards() (ids []string, ready bool) {
	if s.version != s.games.Version {
		s.ids, s.version = nil, s.games.Version
		listed := map[string]bool{}
		for _, game := range slices.Backward(s.games.Digests) {
			for i := range game.Errors {
				if e := &game.Errors[i]; e.Clear && !listed[e.Position] {
					s.ids, listed[e.Position] = append(s.ids, e.Position), true
				}
			}
		}
	}
	return s.ids, s.games.Listed && (s.games.Pending() == 0 || len(s.ids) >= cards.DailyLimit)
}

// find gives the last time that the player went wrong in a position, whether or not that made a card.
func (s *Supplier) find(id string) (moment digest.Moment, found bool) {
	for _, game := range slices.Backward(s.games.Digests) {
		for i := range game.Errors {
			if e := &game.Errors[i]; e.Position == id && (!found || e.Clear && !moment.Clear) {
				moment, found = digest.Moment{Digest: game, Error: e}, true
			}
		}
	}
	return moment, found
}

// Fetch reads the game again, since a digest has no room for the review's reasons.
func (s *Supplier) Fetch(id string, done func(cards.Card, error)) {
	moment, found := s.find(id)
	if !found {
		done(cards.Card{}, cards.ErrGone)
		return
	}
	archive.Of(s.env).ReadMany([]library.Key{moment.Key()}, func(games []*session.Session) {
		for _, game := range games {
			job := reviewing.Of(game)
			if job == nil || moment.Ply > len(job.Moves()) {
				continue
			}
			if m := &job.Moves()[moment.Ply-1]; m.Judgement != review.None && digest.PositionBefore(m.Node) == id {
				done(s.card(moment, job.Review, m), nil)
				return
			}
		}
		done(cards.Card{}, cards.ErrGone)
	})
}

func (s *Supplier) card(moment digest.Moment, r *review.Review, m *review.Move) cards.Card {
	advice, _ := m.Advice()
	card := cards.Card{
		Node: m.Node.Parent(), Answers: []chess.Move{advice[0], m.Best}, Fault: m.Node.Move(), Why: msg.New("cards.mistake.same"),
		Accepts: func(after chess.Eval) bool { return r.Accepts(moment.Ply, review.Line{Eval: after}) },
		Prompt:  msg.New("cards.mistake.prompt", "side", m.Side), Origin: moment.Origin(), Clue: wording.Lesson(moment.Theme),
		Note: msg.Join(msg.New("cards.mistake.played", "move", msg.SAN(moment.Move)), wording.Reason(m.Reason), wording.Findability(m)),
	}
	if theme, drilled := moment.PuzzleTheme(); drilled {
		wish := &store.Document{}
		wish.Set("theme", string(theme))
		wish.Set("then", string(cards.Mode))
		card.Actions = append(card.Actions, activity.Command{ID: "cards.mistake.puzzle", Icon: "puzzle", Do: func() { s.env.Lead(activity.Puzzles, wish) }})
	}
	card.Actions = append(card.Actions, activity.Command{ID: "cards.mistake.game", Icon: "review", Do: func() { moment.Show(s.env) }})
	return card
}
