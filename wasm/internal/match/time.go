package match

import (
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/clock"
	"github.com/tabiya/tabiya/wasm/internal/session"
)

// Time reads side's clock.
func (m *Match) Time(side chess.Color, now time.Duration) clock.Face {
	return clock.Face{Timed: m.clock.Timed(), Left: m.clock.Left(side, now), Running: m.clock.Running(side), Low: m.clock.Low(side, now)}
}

// OutOfTime reports whether side's flag has fallen.
func (m *Match) OutOfTime(side chess.Color, now time.Duration) bool {
	return m.clock.Running(side) && m.clock.Left(side, now) == 0
}

// RunClock starts the time of the side to move, once both sides have moved. The
// turn can cost it no more than allowance.
func (m *Match) RunClock(now, allowance time.Duration) {
	if m.clock.Running(m.Turn()) {
		m.clock.Allow(allowance)
	} else if m.clock.Timed() && m.ClockStarted() {
		m.clock.Run(m.Turn(), now, allowance)
	}
}

// TimeBeforeTurn is what side had before its clock began to run.
func (m *Match) TimeBeforeTurn(side chess.Color) time.Duration { return m.clock.Banked(side) }

// StopClock halts both sides' time.
func (m *Match) StopClock(now time.Duration) {
	if m.clock.Running(m.Turn()) {
		m.clock.Stop(now)
		m.session.Unsaved = true
	}
}

// UntilTick is how long the running clock's face is sure to stay as it is.
func (m *Match) UntilTick(now time.Duration) time.Duration { return m.clock.UntilChange(now) }

// ClockStarted reports whether both sides have moved since the clock was set.
func (m *Match) ClockStarted() bool { return m.session.End().Ply() >= m.clockFrom+2 }

// rewindClock gives each side the time that it had at the end of the game, after a take-back.
func (m *Match) rewindClock(now time.Duration) {
	end := m.session.End()
	m.clock.Stop(now)
	m.clockFrom = min(m.clockFrom, end.Ply())
	for side := chess.White; side <= chess.Black; side++ {
		left, recorded := session.RecordedTime(end, side)
		if !recorded || !m.ClockStarted() {
			left = m.Clock.Base
		}
		m.clock.Set(side, left)
	}
}
