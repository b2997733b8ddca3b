package app

import (
	"errors"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/app/clock"
	"github.com/tabiya/tabiya/wasm/internal/app/speech"
)

// match is a game between two players.
type match struct {
	Pairing
	clock clock.Clock
	// clockFrom is the ply at which the clock was set. It starts two plies later.
	clockFrom int
	seed      int
	paused    bool
	// counted is set once the result has gone into the streak.
	counted bool
	warned  [2]bool // of low time
}

// seat gives s its players.
func (a *App) seat(s *session, pairing Pairing) {
	s.match = &match{seed: a.page.platform.Random()}
	a.pair(s, pairing)
}

// pair changes the players or the terms of a match, and its tags with them.
// A game that came with names of its own keeps them.
func (a *App) pair(s *session, pairing Pairing) {
	m, tags := s.match, &s.game.Tags
	if pairing.Clock != m.Clock {
		m.clock, m.clockFrom, m.warned = clock.New(pairing.Clock), s.end.Ply(), [2]bool{}
	}
	before := m.Pairing
	m.Pairing = pairing
	s.unsaved = true
	if s.outcome.Over() || s.end.Ply() > 0 && tags.Get("Site") != site {
		return
	}
	for side := chess.White; side <= chess.Black; side++ {
		if tag := speech.Side(side); unknown(tags.Get(tag)) || tags.Get(tag) == before.name(side) {
			tags.Set(tag, pairing.name(side))
		}
	}
	for _, tag := range []chess.Tag{{Name: "Event", Value: "Casual game"}, {Name: "Site", Value: site}, {Name: "Date", Value: a.page.platform.Today()}} {
		if unknown(tags.Get(tag.Name)) {
			tags.Set(tag.Name, tag.Value)
		}
	}
	if pairing.Clock != before.Clock {
		tags.Set("TimeControl", pairing.Clock.Tag())
	}
	s.changed()
}

const site = "Tabiya"

// unknown reports whether a tag's value says nothing, as "????.??.??" does.
func unknown(value string) bool { return strings.Trim(value, "?. ") == "" }

// Pairing is the open game's, or else what a new game would have.
func (a *App) Pairing() Pairing {
	if a.session.match != nil {
		return a.session.match.Pairing
	}
	return a.Options.pairing
}

// Name is what to call the player of side, which is empty if nobody knows.
func (a *App) Name(side chess.Color) string {
	tags := a.Game().Tags
	name := tags.Get(speech.Side(side))
	person, alone := a.Pairing().Person()
	switch {
	case a.Mode == Play && a.Pairing().Computer[side] && !a.session.outcome.Over():
		return a.Pairing().name(side)
	case name == playerName && a.session.match != nil && alone && person == side:
		return "You"
	case name == playerName || unknown(name):
		return ""
	}
	if rating := tags.Get(speech.Side(side) + "Elo"); !unknown(rating) {
		return name + " (" + rating + ")"
	}
	return name
}

// Playing reports whether a game is being played on the board.
func (a *App) Playing() bool { return a.Mode == Play && !a.session.outcome.Over() }

// Paused reports whether play stands still.
func (a *App) Paused() bool { return a.Playing() && (a.session.match.paused || a.stalled) }

// TogglePause stops or restarts play.
func (a *App) TogglePause() {
	if a.Playing() {
		a.session.match.paused, a.session.unsaved = !a.Paused(), true
		a.Dismiss()
	}
}

// Turn is the side to move at the end of the game.
func (a *App) Turn() chess.Color {
	position := a.session.end.Position()
	return position.Turn()
}

// Thinking reports whether the computer is choosing a move.
func (a *App) Thinking() bool { return a.Playing() && !a.Paused() && a.Pairing().Computer[a.Turn()] }

// turnKey is all that a request for a move depends on.
type turnKey struct {
	node     *chess.Node
	computer bool
	level    Level
	engine   string
}

// settleMatch asks the side to move for its move.
func (a *App) settleMatch() {
	s := a.session
	if a.Playing() && (!a.Settings.ClaimByHand || s.match.Watching()) {
		if claim := s.end.Claim(); claim.Over() {
			a.declare(claim)
		}
	}
	if !a.Playing() || a.Paused() || !a.started {
		a.turn.stop()
		return
	}
	key := turnKey{s.end, s.match.Computer[a.Turn()], s.match.Level, a.Options.engine}
	var next player = person{a}
	if key.computer {
		next = computer{a}
	}
	a.turn.keep(key, func() func() { return next.ask(key.node, a.takeMove) })
}

// takeMove plays what a player answers, unless its flag fell as it did.
func (a *App) takeMove(move chess.Move) {
	if _, err := a.playMove(move); err != nil && !errors.Is(err, errGameOver) {
		a.fail(err.Error())
	}
}

const errGameOver = failure("the game is over")

// playMove adds a legal move to the end of the game in play.
func (a *App) playMove(move chess.Move) (*chess.Node, error) {
	s, side := a.session, a.Turn()
	if !a.Playing() {
		return nil, errGameOver
	}
	node, err := s.end.Play(move)
	if err != nil {
		return nil, err
	}
	if s.match.clock.Timed() {
		node.SetClock(s.match.clock.Press(side, a.now()))
	}
	if s.cursor == s.end {
		s.cursor = node
	}
	s.edited()
	a.announceMove(node)
	if s.outcome.Over() {
		a.declare(s.outcome)
	}
	return node, nil
}

// declare ends the game in play.
func (a *App) declare(outcome chess.Outcome) {
	s := a.session
	s.game.SetOutcome(outcome)
	s.changed()
	s.kept = s.kept || s.end.Ply() > 0
	a.Input.Reset()
	if a.Dialog == ResignDialog || a.Dialog == DrawDialog {
		a.CloseDialog()
	}
	a.announceEnd(outcome)
	a.countResult(outcome.Result)
}

// Resigner is the side that the resign button speaks for.
func (a *App) Resigner() chess.Color {
	if side, alone := a.Pairing().Person(); alone {
		return side
	}
	return a.Turn()
}

// Resign gives the game up.
func (a *App) Resign() {
	if a.Playing() {
		a.declare(chess.Outcome{Result: chess.Win(a.Resigner().Other()), Reason: chess.Resignation})
	}
}

// takeBackTo is where a take-back goes: to the person's last turn, or one ply
// back where there is no computer to answer. It is nil if there is no such place.
func (a *App) takeBackTo() *chess.Node {
	node := a.session.end.Parent()
	if person, alone := a.Pairing().Person(); alone && node != nil && person == a.Turn() {
		return node.Parent()
	}
	return node
}

func (a *App) takeBack() {
	s, node := a.session, a.takeBackTo()
	if node == nil {
		return
	}
	for node.Next() != nil {
		node.Next().Remove()
	}
	s.game.SetOutcome(chess.Outcome{})
	s.cursor, s.review = node, nil
	s.edited()
	s.match.paused = s.match.Watching()
	a.rewindClock()
	a.Say("Taken back. " + speech.Side(a.Turn()) + " to move.")
}
