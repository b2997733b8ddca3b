package dataset

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/tabiya/tabiya/ai/internal/lab/remote"
	"github.com/tabiya/tabiya/ai/internal/search"
	"github.com/tabiya/tabiya/chess"
)

const (
	// tables is how many games one engine plays at once. A shallow search takes
	// little longer than a round trip to it, so searches are sent in batches.
	tables = 128

	maxScore      = 3000 // beyond this a label is a mate, or a rule of thumb
	lopsidedScore = 450  // most legal moves lose something, so such labels are thinned out
)

// A table is a game in progress.
type table struct {
	pos     chess.Position
	seen    []uint64
	resign  int // the score at which the loser gives up
	decided int // searches running with a score beyond resign
	level   int // searches running with a score near zero in an ending
}

func newTable(rng *rand.Rand) table {
	t := table{pos: randomStart(rng), resign: 450}
	if rng.IntN(5) == 0 {
		t.resign = 1500 // some games go on, to teach how a large lead grows
	}
	return t
}

// fen gives the position with its move counters reset. The network cannot see
// them, and engines scale their scores by them.
func (t *table) fen() string {
	setup := t.pos.Setup()
	setup.HalfMoves, setup.FullMove = 0, 1
	return setup.FEN()
}

// harvest appends a sample for each line in the reply. At depth one a line is
// a move and the captures that settle it, so it ends in a quiet position whose
// evaluation is the line's score.
func (t *table) harvest(samples []Sample, reply remote.Reply, rng *rand.Rand) ([]Sample, error) {
	for _, line := range reply.Lines {
		if lead := abs(line.Score); lead > maxScore || lead > lopsidedScore && rng.IntN(3) > 0 {
			continue
		}
		leaf, score := t.pos, line.Score
		for _, text := range line.PV {
			move, err := leaf.ParseUCI(text)
			if err != nil {
				return nil, err
			}
			leaf, score = leaf.After(move), -score
		}
		if isQuiet(&leaf) {
			samples = append(samples, NewSample(&leaf, score))
		}
	}
	return samples, nil
}

// isQuiet catches the lines that an engine cuts short, when it has the score
// of the captures in its table already.
func isQuiet(pos *chess.Position) bool {
	var buffer [chess.MaxMoves]chess.Move
	return !pos.InCheck() && !slices.ContainsFunc(pos.AppendCaptures(buffer[:0]), func(m chess.Move) bool {
		return search.WinsAtLeast(pos, m, 1)
	})
}

// advance plays the labelling engine's move and a few of our own, and reports
// whether the game goes on. It stops as soon as it has nothing new to teach.
func (t *table) advance(reply remote.Reply, player *search.Searcher, skip int) (bool, error) {
	move, err := t.pos.ParseUCI(reply.Move)
	if err != nil {
		return false, err
	}
	t.decided = streak(t.decided, abs(reply.Score) >= t.resign)
	t.level = streak(t.level, abs(reply.Score) <= 8 && t.pos.Occupied().Count() <= 10)
	on := t.decided < 2 && t.level < 3 && t.play(move)
	for i := 0; on && i < skip; i++ {
		found := player.Search(search.Task{Position: t.pos, History: t.seen, Limits: search.Limits{Depth: 2}})
		on = t.play(found.Lines[0].Moves[0])
	}
	return on, nil
}

// play makes a move and reports whether the game is still getting anywhere.
func (t *table) play(move chess.Move) bool {
	t.seen = append(t.seen, t.pos.Hash())
	t.pos = t.pos.After(move)
	return t.pos.HalfMoves() < 30 && !slices.Contains(t.seen, t.pos.Hash()) && len(t.pos.Moves()) > 0
}

func abs(x int) int { return max(x, -x) }

func streak(length int, holds bool) int {
	if holds {
		return length + 1
	}
	return 0
}

// selfPlay plays games for the engine to label, and passes on batches of samples until
// keep returns false.
func selfPlay(engine *remote.Engine, skip int, rng *rand.Rand, keep func([]Sample) bool) error {
	player := search.New(1 << 16)
	var games [tables]table
	for i := range games {
		games[i] = newTable(rng)
	}
	for {
		var commands []string
		for i := range games {
			commands = append(commands, "position fen "+games[i].fen(), "go depth 1")
		}
		if err := engine.Send(strings.Join(commands, "\n")); err != nil {
			return err
		}
		var samples []Sample
		for i := range games {
			reply, err := engine.AwaitReply()
			if err != nil {
				return err
			}
			if samples, err = games[i].harvest(samples, reply, rng); err != nil {
				return err
			}
			if on, err := games[i].advance(reply, player, skip); err != nil {
				return err
			} else if !on {
				games[i] = newTable(rng)
			}
		}
		if !keep(samples) {
			return nil
		}
	}
}
