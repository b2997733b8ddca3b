package match

import (
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
)

// An Event is something that one side does, or that befalls it.
type Event struct {
	Kind Kind
	Side chess.Color
	Move chess.Move // for Moves
}

// Kind is what happens in an event.
type Kind uint8

// The kinds of event.
const (
	Moves Kind = iota
	OffersDraw
	AcceptsDraw
	DeclinesDraw
	ClaimsDraw
	Resigns
	Flags
	TakesBack
	Pauses
	Resumes
	// PlaysOn turns down the computer's resignation.
	PlaysOn
)

// Why an event is refused.
var (
	ErrOver       = msg.NewError("match.over")
	ErrOutOfTurn  = msg.NewError("match.out-of-turn")
	ErrNotAllowed = msg.NewError("match.not-allowed")
)

// Apply takes the game on by one event, or refuses it and changes nothing.
func (m *Match) Apply(e Event, now time.Duration) error {
	if err := m.check(e, now); err != nil {
		return err
	}
	end := m.session.End()
	m.post, m.session.Unsaved = Unsent, true
	switch e.Kind {
	case Moves:
		return m.move(e, now)
	case OffersDraw:
		m.offer = &Offer{By: e.Side, Node: end}
	case DeclinesDraw:
		m.offer = nil
	case AcceptsDraw:
		m.Declare(chess.Outcome{Result: chess.Draw, Reason: chess.Agreement}, now)
	case ClaimsDraw:
		m.Declare(end.Claim(), now)
	case Resigns:
		m.Declare(end.Resign(e.Side), now)
	case Flags:
		m.Declare(end.Timeout(e.Side), now)
	case TakesBack:
		m.Unrate()
		m.takeBack(e.Side, now)
	case PlaysOn:
		m.ToMate = true
		m.session.Game().SetOutcome(chess.Outcome{})
		m.session.Edited()
	case Pauses, Resumes:
		m.clock.Stop(now)
		m.paused, m.session.Unsaved = e.Kind == Pauses, true
	}
	return nil
}

func (m *Match) check(e Event, now time.Duration) error {
	if m.Over() && e.Kind != TakesBack && e.Kind != PlaysOn {
		return ErrOver
	}
	allowed := true
	switch e.Kind {
	case Moves:
		if e.Side != m.Turn() {
			return ErrOutOfTurn
		}
		allowed = e.Move != chess.NullMove
	case AcceptsDraw, DeclinesDraw:
		allowed = m.offer != nil && m.offer.By != e.Side
	case ClaimsDraw:
		allowed = m.session.End().Claim().Over()
	case Flags:
		allowed = m.OutOfTime(e.Side, now)
	case TakesBack:
		allowed = m.CanTakeBack(e.Side)
	case PlaysOn:
		allowed = m.CanPlayOn()
	case Pauses:
		allowed = m.Rules.Pauses
	case OffersDraw, Resigns, Resumes:
	}
	if !allowed {
		return ErrNotAllowed
	}
	return nil
}

func (m *Match) move(e Event, now time.Duration) error {
	s := m.session
	node, err := session.Extend(s.End(), e.Move)
	if err != nil {
		return err
	}
	if m.clock.Timed() {
		node.SetClock(m.clock.Press(e.Side, now))
	}
	if s.AtEnd() {
		s.Cursor = node
	}
	s.Edited()
	m.lastPlayed = now
	switch {
	case m.ByLinks():
		m.passOffer(e.Side)
	// An offer outlasts the other side's move, since that may have been on its way.
	case m.offer != nil && m.offer.By == e.Side:
		m.offer = nil
	}
	if m.Over() {
		m.Declare(s.Outcome(), now)
	}
	return nil
}

// Declare ends the game.
func (m *Match) Declare(outcome chess.Outcome, now time.Duration) {
	s := m.session
	s.Game().SetOutcome(outcome)
	s.Changed()
	s.Kept = s.Kept || s.End().Ply() > 0
	m.clock.Stop(now)
	m.lastPlayed, m.offer = now, nil
}

// CanPlayOn reports whether the computer has resigned.
func (m *Match) CanPlayOn() bool {
	outcome, side := m.session.Outcome(), m.Turn()
	return outcome == chess.Outcome{Result: chess.Win(side.Other()), Reason: chess.Resignation} && m.Seats[side] == Computer
}

// CanTakeBack reports whether side has a move that it may take back.
func (m *Match) CanTakeBack(side chess.Color) bool {
	return m.Rules.TakeBacks && m.beforeLastMove(side) != nil && (!m.ByLinks() || m.unshared(side))
}

// beforeLastMove is the position in which side last moved, or nil.
func (m *Match) beforeLastMove(side chess.Color) *chess.Node {
	node := m.session.End().Parent()
	if node != nil && side == m.Turn() {
		return node.Parent()
	}
	return node
}

func (m *Match) takeBack(side chess.Color, now time.Duration) {
	m.Rewind(m.beforeLastMove(side))
	// Two computers would only play the move again.
	m.paused, m.offer = m.Watching(), nil
	m.rewindClock(now)
}

// Rewind makes node the end of the game, which goes on from there.
func (m *Match) Rewind(node *chess.Node) {
	s := m.session
	for node.Next() != nil {
		node.Next().Remove()
	}
	s.Game().SetOutcome(chess.Outcome{})
	s.Cursor = node
	s.Edited()
}
