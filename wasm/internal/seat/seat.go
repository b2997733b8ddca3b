// Package seat is the players of a match, as far as this board acts for them. A
// seat looks at the match and sends it events; it never changes it directly.
package seat

import (
	"errors"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// A Seat plays one side.
type Seat interface {
	// Act sends whatever the seat has ready, such as a premove.
	Act()
	// Settle keeps under way the work for what it owes: a move, or an answer to an offer.
	Settle(*task.Set)
	// Absent reports whether it cannot play just now. Its clock then stands still.
	Absent() bool
	// Allowance is the most that a turn may cost it, out of the time left.
	Allowance(left time.Duration) time.Duration
}

// A Table is where a seat sits.
type Table struct {
	Env   *activity.Env
	Match *match.Match
	Side  chess.Color
	// Hand is the person's, over the board.
	Hand *board.Mover
	// Send puts an event to the match, and tells everyone of it.
	Send func(match.Event) error
}

// Take fills the table's seat with the kind of player that the match's terms name.
func Take(t Table) Seat {
	switch t.Match.Seats[t.Side] {
	case match.Computer:
		return &computer{Table: t}
	case match.Remote:
		return remote{person{t}}
	default:
		return person{t}
	}
}

func (t Table) toMove() bool { return !t.Match.Over() && !t.Match.Paused() && t.Match.Turn() == t.Side }

// send is Send for this side. An event that comes after the flag has fallen is no fault.
func (t Table) send(kind match.Kind, move chess.Move) {
	if err := t.Send(match.Event{Kind: kind, Side: t.Side, Move: move}); !errors.Is(err, match.ErrOver) {
		t.Env.Voice.Fail(err)
	}
}

// A person's moves and offers come from the board and the panel, as actions.
// Only a premove has to wait for its turn.
type person struct{ Table }

func (p person) Act() {
	if !p.toMove() {
		return
	}
	position := p.Env.Session().End().Position()
	move := p.Hand.NextPremove(position)
	switch {
	case move == chess.NoMove:
	case p.Env.Voice.Host.Allows(position, move):
		p.send(match.Moves, move)
	default:
		p.Hand.Reset()
	}
}

func (person) Settle(*task.Set)                           {}
func (person) Absent() bool                               { return false }
func (person) Allowance(left time.Duration) time.Duration { return left }

// A remote seat is a person at another board, who has no use for this one's hand. Package live brings their events.
type remote struct{ person }

func (remote) Act() {}
