package seat

import (
	"time"

	"github.com/tabiya/tabiya/wasm/internal/engine"
)

const (
	untimedSearch = 1500 * time.Millisecond
	longestSearch = 6 * time.Second
	instantSearch = 150 * time.Millisecond
	// shortestPause lets the person's own move be seen to land.
	shortestPause = 400 * time.Millisecond
)

// searchTime is the most that a search may take. It holds still while the turn lasts.
func (c *computer) searchTime() time.Duration {
	limit := untimedSearch
	if c.Match.Clock.Timed() {
		left := c.Match.TimeBeforeTurn(c.Side)
		limit = min(left/35+c.Match.Clock.Increment/2, left/5, longestSearch)
	}
	if !c.Match.ClockStarted() {
		limit = min(limit, untimedSearch)
	}
	if c.Env.Settings.MoveAtOnce {
		limit = min(limit, instantSearch)
	}
	return max(limit, 5*time.Millisecond)
}

// cost is how long a move should take, given how long the search was meant to and did.
func (c *computer) cost(found engine.Answer, searched time.Duration) time.Duration {
	switch {
	case c.Env.Settings.MoveAtOnce:
		return searched
	case !found.Manner.Given:
		return max(searched, min(shortestPause, c.searchTime()))
	case c.Match.Watching() && !c.Match.Clock.Timed():
		return found.Manner.Think / 2
	}
	return found.Manner.Think
}
