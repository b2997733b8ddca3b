package pgn

import (
	"strconv"
	"strings"
	"time"

	"github.com/tabiya/tabiya/chess"
)

// TimeLeft returns what a side's clock showed at a node, if the game tells. That
// is its last [%clk], or else the TimeControl tag's time, less each [%emt] since
// and plus what the control adds. A move with neither leaves the clock as it was.
func TimeLeft(g *chess.Game, at *chess.Node, side chess.Color) (left time.Duration, known bool) {
	periods, start := parseControl(g.Tags.Get("TimeControl")), g.Root().Position()
	if first := g.Root().Next(); first != nil {
		_, known = first.Clock()
		_, spent := elapsed(first)
		known = known || spent
	}
	for n := at; n.Parent() != nil; n = n.Parent() {
		if (n.Ply()%2 == 1) != (side == start.Turn()) {
			continue
		}
		if clock, ok := n.Clock(); ok {
			return max(left+clock, 0), true
		}
		if spent, ok := elapsed(n); ok {
			left, known = left+added(periods, (n.Ply()+1)/2)-spent, true
		}
	}
	if !known || periods == nil {
		return 0, false
	}
	return max(left+periods[0].time, 0), true
}

// elapsed returns the time that a move took.
func elapsed(n *chess.Node) (time.Duration, bool) {
	_, value, found := strings.Cut(n.Commands, "[%emt ")
	if !found {
		return 0, false
	}
	value, _, _ = strings.Cut(value, "]")
	if !strings.Contains(value, ":") { // Some servers write seconds alone.
		value = "0:" + value
	}
	return parseClock(value)
}

// period is one part of a time control: so many moves, or all if none are named, in a time.
type period struct {
	moves           int
	time, increment time.Duration
}

// parseControl reads a TimeControl such as "40/5400+30:1800+30", or returns nil.
func parseControl(tag string) (periods []period) {
	for field := range strings.SplitSeq(tag, ":") {
		var p period
		if moves, rest, found := strings.Cut(field, "/"); found {
			p.moves, _ = strconv.Atoi(moves)
			field = rest
		}
		base, increment, _ := strings.Cut(field, "+")
		var baseOK, incrementOK bool
		p.time, baseOK = parseClock("0:" + base)
		p.increment, incrementOK = parseClock("0:0" + increment)
		if !baseOK || !incrementOK {
			return nil
		}
		periods = append(periods, p)
	}
	return periods
}

// added returns the time that a side gains with its nth move. The last period repeats.
func added(periods []period, n int) time.Duration {
	for i, p := range periods {
		last := i == len(periods)-1
		switch {
		case p.moves > 0 && (n == p.moves || last && n%p.moves == 0):
			return p.increment + periods[min(i+1, len(periods)-1)].time
		case p.moves <= 0 || n < p.moves || last:
			return p.increment
		}
		n -= p.moves
	}
	return 0
}
