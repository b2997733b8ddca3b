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
	lopsidedScore = 450  // many legal moves lose something, so such labels are thinned out

	// mostLines bounds a search, whose cost grows with the square of its lines.
	mostLines = 16
)

// A table is a game in progress.
type table struct {
	pos     chess.Position
	seen    []uint64
	resign  int // the score at which the loser gives up
	decided int // plies running with a score beyond resign
	level   int // plies running with a score near zero in an ending
}

func newTable(rng *rand.Rand) table {
	t := table{pos: randomStart(rng), resign: 450}
	if rng.IntN(5) == 0 {
		t.resign = 1500 // some games go on, to teach how a large lead grows
	}
	return t
}

// question returns the commands that have a sample of the moves scored. Moves
// that start an exchange cost the most and often give no label, so few are asked.
func (t *table) question(rng *rand.Rand) string {
	// The network cannot see the move counters, and engines scale their scores by them.
	setup := t.pos.Setup()
	setup.HalfMoves, setup.FullMove = 0, 1

	moves := t.pos.Moves()
	rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	asked := make([]string, 0, mostLines)
	for i, m := range moves {
		if next := t.pos.After(m); len(asked) < mostLines && (i%8 == 0 || isQuiet(&next)) {
			asked = append(asked, t.pos.UCI(m))
		}
	}
	return "position fen " + setup.FEN() + "\ngo depth 1 searchmoves " + strings.Join(asked, " ")
}

// harvest appends a sample for each line in the reply. At depth one a line is
// a move and the captures that settle it, so it ends in a quiet position whose
// evaluation is the line's score.
func (t *table) harvest(samples []Sample, reply remote.Reply, rng *rand.Rand) ([]Sample, error) {
	for _, line := range reply.Lines {
		if lead := abs(line.Score); lead > maxScore || lead > lopsidedScore && rng.IntN(2) > 0 {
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

// isQuiet reports whether a position can be judged as it stands. The end of a
// line may not be: an engine cuts it short when its table knows the captures' score.
func isQuiet(pos *chess.Position) bool {
	var buffer [chess.MaxMoves]chess.Move
	return !pos.InCheck() && !slices.ContainsFunc(pos.AppendCaptures(buffer[:0]), func(m chess.Move) bool {
		return search.WinsAtLeast(pos, m, 1)
	})
}

// advance plays so many plies, and reports whether the game goes on. It stops
// as soon as it has nothing new to teach.
func (t *table) advance(player *search.Searcher, plies int) bool {
	for range plies {
		best := player.Search(search.Task{Position: t.pos, History: t.seen, Limits: search.Limits{Depth: 2}}).Lines[0]
		lead := abs(int(best.Score))
		t.decided = streak(t.decided, lead >= t.resign)
		t.level = streak(t.level, lead <= 8 && t.pos.Occupied().Count() <= 10)
		if t.decided >= 6 || t.level >= 10 || !t.play(best.Moves[0]) {
			return false
		}
	}
	return true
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
			commands = append(commands, games[i].question(rng))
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
			if !games[i].advance(player, skip+1) {
				games[i] = newTable(rng)
			}
		}
		if !keep(samples) {
			return nil
		}
	}
}
