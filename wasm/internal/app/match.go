package app

import (
	"errors"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/clock"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

// match is a game between two players.
type match struct {
	Pairing
	clock clock.Clock
	// clockFrom is the ply at which the clock was set. It starts two plies later.
	clockFrom int
	warned    [2]bool // of low time
	seed      int
	paused    bool
	// lastPlayed is when the last move was made, or the game ended.
	lastPlayed time.Duration
	// counted is set once the result has gone into the streak.
	counted bool
	// offer is where a draw stands offered to the computer.
	offer *chess.Node
	// turned is the position for which a turning board last turned.
	turned *chess.Node
}

// seat gives s its players.
func (a *App) seat(s *session, pairing Pairing) {
	s.match = &match{seed: a.page.platform.Random()}
	a.pair(s, pairing)
}

// pair changes the players or the terms of a match.
func (a *App) pair(s *session, pairing Pairing) {
	m := s.match
	before := m.Pairing
	m.clock.Stop(a.now())
	if pairing.Clock != before.Clock {
		m.clock, m.clockFrom, m.warned = clock.New(pairing.Clock), s.end.Ply(), [2]bool{}
	}
	m.Pairing, s.unsaved = pairing, true
	a.label(s, before)
}

// Pairing is the open game's, or else what a new game would have.
func (a *App) Pairing() Pairing {
	if a.session.match != nil {
		return a.session.match.Pairing
	}
	return a.Options.pairing
}

// Playing reports whether a game is being played on the board.
func (a *App) Playing() bool { return a.Mode == Play && !a.session.outcome.Over() }

// Paused reports whether play stands still, by choice or for want of an engine.
func (a *App) Paused() bool {
	return a.Playing() && (a.session.match.paused || a.stalled && a.Pairing().Computer[a.Turn()])
}

// TogglePause stops or restarts play.
func (a *App) TogglePause() {
	if a.Playing() {
		a.session.match.paused, a.session.unsaved = !a.Paused(), true
		a.unstall()
	}
}

// Turn is the side to move at the end of the game.
func (a *App) Turn() chess.Color {
	position := a.session.end.Position()
	return position.Turn()
}

// Thinking reports whether the computer is choosing a move.
func (a *App) Thinking() bool { return a.Playing() && !a.Paused() && a.Pairing().Computer[a.Turn()] }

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
	node, err := extend(s.end, move)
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
	s.match.lastPlayed = a.now()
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
	s.kept, s.match.lastPlayed = s.kept || s.end.Ply() > 0, a.now()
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
	s.cursor = node
	s.edited()
	s.match.paused = s.match.Watching()
	a.rewindClock()
	a.Say("Taken back. " + speech.Side(a.Turn()) + " to move.")
}
