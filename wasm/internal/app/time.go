package app

import (
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

const clockSaveInterval = 3 * time.Second

// Time is one side's clock as it is shown.
type Time struct {
	Left         time.Duration
	Running, Low bool
}

// Time reads side's clock: the running one in play, and elsewhere what the
// game records for the position on the board.
func (a *App) Time(side chess.Color) (t Time, timed bool) {
	if a.Mode == Play {
		c := &a.session.match.clock
		if c.Timed() {
			return Time{c.Left(side, a.now()), c.Running(side), c.Low(side, a.now())}, true
		}
		return Time{}, false
	}
	if a.Editor == nil {
		t.Left, timed = recordedTime(a.Node(), side)
	}
	return t, timed
}

// recordedTime is what side had left after its last move up to node.
func recordedTime(node *chess.Node, side chess.Color) (time.Duration, bool) {
	if position := node.Position(); position.Turn() == side {
		node = node.Parent()
	}
	if node == nil {
		return 0, false
	}
	return node.Clock()
}

// settleClock runs the clock of the side to move, and ticks when its face
// would change.
func (a *App) settleClock() {
	a.tasks.tick.stop()
	m := a.session.match
	if m == nil || !m.clock.Timed() {
		return
	}
	side, now := a.Turn(), a.now()
	if !a.Playing() || a.Paused() || a.session.end.Ply() < m.clockFrom+2 {
		m.clock.Stop(now)
		return
	}
	left := m.clock.Left(side, now)
	switch {
	case m.clock.Running(side):
	case m.Computer[side]:
		m.clock.Run(side, now, allowance(left))
	default:
		m.clock.Run(side, now, left)
	}
	if low := m.clock.Low(side, now); low != m.warned[side] {
		m.warned[side] = low
		if low && !m.Computer[side] {
			a.sound(SoundLowTime)
			a.Say(speech.Side(side) + " is low on time: " + speech.Time(left) + ".")
		}
	}
	// A crash must not give back a long think.
	a.saveEvery(clockSaveInterval)
	a.tasks.tick.cancel = a.after(m.clock.UntilChange(now), func() {})
}

// checkFlag ends the game if a person's time has run out.
func (a *App) checkFlag() {
	m, side := a.session.match, a.Turn()
	if m != nil && a.Playing() && !m.Computer[side] && m.clock.Running(side) && m.clock.Left(side, a.now()) == 0 {
		a.declare(a.session.end.Timeout(side))
	}
}

// rewindClock gives each side the time it had at the end of the game, after a
// take-back.
func (a *App) rewindClock() {
	m := a.session.match
	m.clock.Stop(a.now())
	m.clockFrom = min(m.clockFrom, a.session.end.Ply())
	for side := chess.White; side <= chess.Black; side++ {
		left, recorded := recordedTime(a.session.end, side)
		if !recorded || a.session.end.Ply() < m.clockFrom+2 {
			left = m.Clock.Base
		}
		m.clock.Set(side, left)
	}
}
