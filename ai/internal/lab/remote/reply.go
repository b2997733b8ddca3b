package remote

import (
	"strconv"
	"strings"
	"time"

	"github.com/tabiya/tabiya/ai/uci/info"
)

// MateScore stands for checkmate among centipawn scores.
const MateScore = 30000

// MateIn returns the score of a mate in so many moves, which is not positive
// for the side that is mated.
func MateIn(moves int) int {
	if moves > 0 {
		return MateScore - moves
	}
	return -MateScore - moves
}

// Limits returns the arguments of "go" for those of the limits that are set.
func Limits(depth, nodes int, moveTime time.Duration) string {
	var words []string
	for i, limit := range []int{depth, nodes, int(moveTime.Milliseconds())} {
		if limit > 0 {
			words = append(words, []string{"depth", "nodes", "movetime"}[i], strconv.Itoa(limit))
		}
	}
	return strings.Join(words, " ")
}

// An Info is what one "info" line says about a line of play.
type Info struct {
	Depth int
	Rank  int // 1 for the best line
	Score int // centipawns for the side to move
	Nodes int
	Time  time.Duration
	PV    []string
}

// A Reply is an engine's answer to "go".
type Reply struct {
	Move    string        // in UCI notation
	Info                  // the last word on the best line
	Elapsed time.Duration // by our own clock
}

// Search sends "position" and "go" with these arguments, such as "startpos"
// and "nodes 1000", and waits for the move.
func (e *Engine) Search(position, limits string) (Reply, error) {
	start := time.Now()
	if err := e.Send("position " + position + "\ngo " + limits); err != nil {
		return Reply{}, err
	}
	reply, err := e.awaitReply()
	reply.Elapsed = time.Since(start)
	return reply, err
}

// awaitReply waits for the end of a search that has been sent already.
func (e *Engine) awaitReply() (Reply, error) {
	lines, err := e.Await("bestmove", 10*patience)
	var reply Reply
	for _, line := range lines {
		words := strings.Fields(line)
		if len(words) > 1 && words[0] == "bestmove" {
			reply.Move = words[1]
		}
		said, _ := info.Parse(line)
		if len(said.PV) > 0 && said.Rank == 1 {
			reply.Info = summarise(&said)
		}
	}
	return reply, err
}

// summarise puts a line's score on one scale with mates.
func summarise(line *info.Line) Info {
	score := line.Score.Centipawns
	if line.Score.Mate != 0 {
		score = MateIn(line.Score.Mate)
	}
	return Info{line.Depth, line.Rank, score, line.Nodes, line.Time, line.PV}
}
