package repertoire

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/cards"
	"github.com/tabiya/tabiya/wasm/internal/explorer"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// SupplierName is the one that the deck knows the repertoire by.
const SupplierName = "repertoire"

// Card names a place's card by its position and its first answer. So it has one however it is
// reached, no edit elsewhere touches its history, and a new answer is learnt afresh.
func (p *Place) Card() cards.Key {
	position := p.Node.Position()
	fields := strings.Fields(position.FEN())[:4] // the counters differ by move order
	return cards.Key{Supplier: SupplierName, ID: strings.Join(append(fields, position.UCI(p.Moves[0].Move())), " ")}
}

// Answers lists the place's moves.
func (p *Place) Answers() (moves []chess.Move) {
	for _, node := range p.Moves {
		moves = append(moves, node.Move())
	}
	return moves
}

// Notes is what the player has written about one of the repertoire's moves, and about the move that it answers.
func Notes(answer *chess.Node) msg.Message {
	before := answer.Parent()
	if before.Parent() == nil { // its comment introduces a whole chapter
		return msg.Join(msg.Text(answer.Intro), msg.Text(answer.Comment))
	}
	return msg.Join(msg.Text(before.Comment), msg.Text(answer.Intro), msg.Text(answer.Comment))
}

// A Supplier implements cards.Supplier for both repertoires.
type Supplier struct {
	env   *activity.Env
	books *Books
	// ids and places are for the books in listed.
	listed [2]*Book
	ids    []string
	places map[string]*Place
}

// SupplierOf is a board's.
func SupplierOf(env *activity.Env) *Supplier {
	return activity.ServiceOf(env, func(env *activity.Env) *Supplier { return &Supplier{env: env, books: Of(env)} })
}

func (*Supplier) Name() string     { return SupplierName }
func (*Supplier) Settle(*task.Set) {}

// Cards has the earliest positions first, since every line goes through those.
func (s *Supplier) Cards() (ids []string, ready bool) {
	if s.listed != s.books.books {
		s.listed, s.ids, s.places = s.books.books, nil, map[string]*Place{}
		all := slices.Concat(s.listed[chess.White].Answered, s.listed[chess.Black].Answered)
		slices.SortStableFunc(all, func(p, q *Place) int { return cmp.Compare(p.Node.Ply(), q.Node.Ply()) })
		for _, place := range all {
			id := place.Card().ID
			s.ids, s.places[id] = append(s.ids, id), place
		}
	}
	return s.ids, s.books.Ready
}

// Fetch implements cards.Supplier.
func (s *Supplier) Fetch(id string, done func(cards.Card, error)) {
	s.Cards()
	place := s.places[id]
	if place == nil {
		done(cards.Card{}, cards.ErrGone)
		return
	}
	answer, position := place.Moves[0], place.Node.Position()
	side := position.Turn()
	card := cards.Card{
		Node: place.Node, Answers: place.Answers(), Note: Notes(answer),
		Prompt: msg.New("repertoire.prompt", "side", side), Origin: msg.Moves(explorer.Moves(place.Node)),
		Actions: []activity.Command{{ID: "repertoire.show", Icon: "book", Do: func() { s.env.Lead(activity.Explorer, Wish(side, answer)) }}},
	}
	if after := position.After(answer.Move()); len(s.books.For(side).Replies(answer, explorer.Listing{})) == 0 && len(after.Moves()) > 0 {
		card.Actions = append(card.Actions, activity.Command{ID: "analysis.play-on", Icon: "play", Do: func() { explorer.PlayOn(s.env, answer, side) }})
	}
	done(card, nil)
}
