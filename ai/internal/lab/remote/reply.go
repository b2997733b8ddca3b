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
	for i, limit := range []int{depth, nodes, int((moveTime + time.Millisecond - 1).Milliseconds())} {
		if limit > 0 {
			words = append(words, []string{"depth", "nodes", "movetime"}[i], strconv.Itoa(limit))
		}
	}
	return strings.Join(words, " ")
}

// A Reply is an engine's answer to "go", with its last word on the best line.
type Reply struct {
	Move    string // in UCI notation
	Depth   int
	Score   int // centipawns for the side to move
	Nodes   int
	Time    time.Duration // by the engine's clock
	Elapsed time.Duration // by our own
}

// Search sends "position" and "go" with these arguments, such as "startpos"
// and "nodes 1000", and waits for the move.
func (e *Engine) Search(position, limits string) (Reply, error) {
	start := time.Now()
	if err := e.Send("position " + position + "\ngo " + limits); err != nil {
		return Reply{}, err
	}
	lines, err := e.await("bestmove", 10*patience)
	reply := Reply{Elapsed: time.Since(start)}
	for _, line := range lines {
		reply.read(line)
	}
	return reply, err
}

func (r *Reply) read(line string) {
	words := strings.Fields(line)
	if len(words) > 1 && words[0] == "bestmove" {
		r.Move = words[1]
	}
	said, _ := info.Parse(line)
	if len(said.PV) == 0 || said.Rank != 1 {
		return
	}
	r.Depth, r.Score, r.Nodes, r.Time = said.Depth, said.Score.Centipawns, said.Nodes, said.Time
	if said.Score.Mate != 0 {
		r.Score = MateIn(said.Score.Mate)
	}
}
