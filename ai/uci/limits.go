package uci

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
)

// goKeywords are the words that start a part of a "go" command.
var goKeywords = []string{
	"depth", "nodes", "mate", "movetime", "wtime", "btime", "winc", "binc", "movestogo",
	"searchmoves", "infinite", "ponder", "people",
}

// A goCommand is a request being read from the arguments of "go".
type goCommand struct {
	ai.Request
	infinite bool // hold the answer back until "stop"
	ponder   bool // search on the opponent's time until "ponderhit"
	people   bool // predict a person's move instead of searching
	problems []error
}

// parseGo makes what it can of the arguments. A limit that is too small or
// unreadable becomes the smallest there is, so that a move still comes at once.
func parseGo(pos *chess.Position, args []string) *goCommand {
	g := new(goCommand)
	var clocks [2]ai.Clock
	timed := false
	for len(args) > 0 {
		end := 1
		for end < len(args) && !slices.Contains(goKeywords, args[end]) {
			end++
		}
		keyword, values := args[0], args[1:end]
		args = args[end:]
		switch keyword {
		case "depth":
			g.Depth = int(min(g.number(keyword, values), math.MaxInt16))
		case "nodes":
			g.Nodes = g.number(keyword, values)
		case "mate":
			g.Mate = int(min(g.number(keyword, values), math.MaxInt16))
		case "movetime":
			g.MoveTime = g.duration(keyword, values)
		case "wtime", "btime":
			clocks[sideOf(keyword)].Remaining, timed = g.duration(keyword, values), true
		case "winc", "binc":
			clocks[sideOf(keyword)].Increment = g.duration(keyword, values)
		case "movestogo":
			if len(values) == 0 || values[0] != "0" { // which some programs send for sudden death
				clocks[pos.Turn()].MovesToGo = int(min(g.number(keyword, values), math.MaxInt16))
			}
		case "searchmoves":
			g.addCandidates(pos, values)
		case "infinite":
			g.infinite = true
		case "ponder":
			g.ponder = true
		case "people":
			g.people = true
		}
	}
	if timed {
		g.Clock = &clocks[pos.Turn()]
		g.OpponentTime = clocks[pos.Turn().Other()].Remaining
	}
	return g
}

// endless reports whether only "stop" can be relied on to end the search.
func (g *goCommand) endless() bool {
	return g.infinite || g.Depth == 0 && g.Nodes == 0 && g.Mate == 0 && g.MoveTime == 0 && g.Clock == nil
}

func sideOf(keyword string) chess.Color {
	if keyword[0] == 'w' {
		return chess.White
	}
	return chess.Black
}

// number returns the first value, and at least 1.
func (g *goCommand) number(keyword string, values []string) int64 {
	text := ""
	if len(values) > 0 {
		text = values[0]
	}
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		g.problems = append(g.problems, errors.New(keyword+" must be a whole number, not "+strconv.Quote(text)))
	}
	return max(n, 1)
}

func (g *goCommand) duration(keyword string, values []string) time.Duration {
	const year = 365 * 24 * 60 * 60 * 1000 // long enough, and far from overflow
	return time.Duration(min(g.number(keyword, values), year)) * time.Millisecond
}

func (g *goCommand) addCandidates(pos *chess.Position, texts []string) {
	for _, text := range texts {
		m, err := pos.ParseUCI(text)
		if err == nil && m == chess.NullMove {
			err = errors.New("searchmoves cannot take the null move")
		}
		if err != nil {
			g.problems = append(g.problems, err)
		} else {
			g.Candidates = append(g.Candidates, m)
		}
	}
}
