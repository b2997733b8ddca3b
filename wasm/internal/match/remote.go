package match

import (
	"slices"
	"time"

	"github.com/tabiya/tabiya/chess"
)

// Remote is the seat of a person elsewhere, in a live game. The two boards settle
// between them what has happened and what the clocks say, and each match is then told.
const Remote Seat = "remote"

// Live reports whether a side is played from elsewhere, live.
func (t Terms) Live() bool { return slices.Contains(t.Seats[:], Remote) }

// SetClock gives each side the time that it had when this turn began, and runs the clock from then if it is ticking.
func (m *Match) SetClock(banked [2]time.Duration, began time.Duration, ticking bool) {
	m.lastPlayed = max(m.lastPlayed, began)
	m.clock.Stop(began)
	m.clock.Set(chess.White, banked[chess.White])
	m.clock.Set(chess.Black, banked[chess.Black])
	if ticking {
		m.clock.Run(m.Turn(), began, banked[m.Turn()])
	}
}
