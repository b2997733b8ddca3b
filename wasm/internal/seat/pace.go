package seat

import (
	"time"

	"github.com/tabiya/tabiya/chess"
)

const (
	untimedThought = 1500 * time.Millisecond
	longestThought = 6 * time.Second
	longestPause   = 2600 * time.Millisecond
	// Below scramble, the computer moves as fast as it can.
	scramble = 8 * time.Second
)

// thought is the most that a search may take.
func (c *computer) thought() time.Duration {
	own := c.Match.Time(c.Side, c.Env.Time.Now())
	if !own.Timed {
		return untimedThought
	}
	thought := min(own.Left/35+c.Match.Clock.Increment/2, own.Left/5, longestThought)
	if !own.Running {
		thought = min(thought, untimedThought)
	}
	return max(thought, 5*time.Millisecond)
}

// pause is how long the move should seem to take.
func (c *computer) pause(node *chess.Node, move chess.Move) time.Duration {
	pause := hesitation(node, move) * time.Duration(75+c.Env.Time.Random()%51) / 100
	if c.Match.Watching() {
		pause /= 2
	}
	own := c.Match.Time(c.Side, c.Env.Time.Now())
	switch {
	case !own.Timed:
		return min(pause, longestPause)
	case own.Left < scramble:
		return 0
	}
	return min(pause, longestPause, own.Left/60)
}

// hesitation grows with the choice on offer and with how much can be taken.
func hesitation(node *chess.Node, move chess.Move) time.Duration {
	position := node.Position()
	moves := position.Moves()
	switch {
	case len(moves) == 1:
		return 300 * time.Millisecond
	case node.Parent() != nil && node.Move().To() == move.To():
		return 450 * time.Millisecond // a recapture
	case position.FullMove() <= 5:
		return 550 * time.Millisecond
	}
	captures := len(position.AppendCaptures(nil))
	return time.Duration(350+15*len(moves)+170*captures) * time.Millisecond
}
