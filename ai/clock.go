package ai

import "time"

// A Clock is the time that the side to move has.
type Clock struct {
	Remaining time.Duration
	Increment time.Duration
	MovesToGo int // until more time is given; zero if it never is
}

// budget returns how long to aim to think, and the longest allowed. Both are
// positive, however little is left.
func (c *Clock) budget(overhead time.Duration) (soft, hard time.Duration) {
	moves := time.Duration(24)
	if c.MovesToGo > 0 {
		moves = time.Duration(min(c.MovesToGo, 24))
	}
	usable := max(c.Remaining, 0) - 3*overhead
	soft = usable/moves + max(c.Increment, 0)/4*3 - overhead
	soft = max(soft, usable/moves/4)
	hard = min(4*min(soft, usable), usable/4*3)
	return max(min(soft, hard), time.Microsecond), max(hard, time.Microsecond)
}
