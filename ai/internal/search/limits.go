package search

import "time"

// Limits say when a search ends. A zero field sets no limit.
type Limits struct {
	Depth int
	Nodes int64
	Mate  int           // stop on finding a mate in so many moves
	Soft  time.Duration // start no new depth after about this long
	Hard  time.Duration // stop at once after this long
}

const (
	// pollInterval is how many nodes pass between looks at the clock.
	pollInterval = 512

	// graceNodes is how far a search may overrun to finish its first depth,
	// and so have a move worth playing.
	graceNodes = 16 << 10
)

func (s *Searcher) shouldStop() bool { return s.nodes >= s.nextPoll && s.poll() }

// poll decides whether to stop, and when to ask again.
func (s *Searcher) poll() bool {
	if s.stopped {
		return true
	}
	t := &s.task
	s.nextPoll = s.nodes + pollInterval
	if s.depth == 1 && s.nodes < graceNodes {
		return false
	}
	if t.Nodes > 0 {
		s.nextPoll = min(s.nextPoll, t.Nodes)
	}
	if t.Nodes > 0 && s.nodes >= t.Nodes || t.Interrupted != nil && t.Interrupted() || s.outOfTime() {
		s.stopped, s.nextPoll = true, 0
	}
	return s.stopped
}

func (s *Searcher) pondering() bool { return s.task.Pondering != nil && s.task.Pondering() }

// outOfTime applies the hard limit. Pondering is thought already done, but costs nothing on the clock.
func (s *Searcher) outOfTime() bool {
	if s.pondering() {
		s.pondered = time.Since(s.start)
		return false
	}
	return s.overdue || s.task.Hard > 0 && time.Since(s.start)-s.pondered >= s.task.Hard
}

// deepEnough reports whether to end the search after a completed depth, for
// which the best move has stood unchanged so many times.
func (s *Searcher) deepEnough(stable int) bool {
	t, best := &s.task, &s.roots[0]
	mateIn := best.score.MateIn()
	switch {
	case s.depth == t.Depth || s.depth == MaxPly-1:
		return true
	case t.Mate > 0:
		// Reductions hide a mate for some depths, but not for ever.
		return 0 < mateIn && mateIn <= t.Mate || s.depth >= 4*min(t.Mate, MaxPly)+12
	case t.Hard > 0 && t.Lines == 1 && mateIn != 0 && s.depth >= 4*abs(mateIn)+8:
		return true
	case t.Soft == 0:
		return false
	case len(s.roots) == 1:
		return true
	}
	// Think longer while the best move changes, or its rivals take effort to refute.
	doubt := 1.3 - 0.07*float64(min(stable, 7))
	rivalry := 2 - 1.4*float64(best.nodes)/float64(s.nodes)
	s.overdue = float64(time.Since(s.start)) >= float64(t.Soft)*doubt*rivalry
	return s.overdue && !s.pondering()
}
