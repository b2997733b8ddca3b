package seat

import (
	"time"

	"github.com/tabiya/tabiya/wasm/internal/engine"
)

const (
	untimedSearch = 1500 * time.Millisecond
	longestSearch = 6 * time.Second
	instantSearch = 150 * time.Millisecond
	// reserve is the end of the computer's time, which is only spent in even parts.
	reserve = 2 * time.Second
	// shortestPause lets the person's own move be seen to land.
	shortestPause = 400 * time.Millisecond
)

func (c *computer) onTheClock() bool { return c.Match.Clock.Timed() && c.Match.ClockStarted() }

// share is an even part of the computer's time, for a move that the engine does not time itself.
func (c *computer) share() time.Duration {
	if !c.Match.Clock.Timed() {
		return untimedSearch
	}
	left := c.Match.TimeBeforeTurn(c.Side)
	return min(left/35+c.Match.Clock.Increment/2, left/5, untimedSearch)
}

// searchTime is the most that a search may take. It holds still while the turn lasts.
// On the clock the engine chooses how much of it to use, so there is room for a hard move.
func (c *computer) searchTime() time.Duration {
	limit := c.share()
	if c.onTheClock() {
		spare := c.Match.TimeBeforeTurn(c.Side) - reserve
		limit = max(limit, min(spare/5+c.Match.Clock.Increment, spare/2, longestSearch))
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
		return max(searched, min(shortestPause, c.share()))
	case c.Match.Watching() && !c.Match.Clock.Timed():
		return found.Manner.Think / 2
	}
	return found.Manner.Think
}
