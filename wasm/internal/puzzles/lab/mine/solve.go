package mine

import (
	"iter"
	"slices"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/puzzles/lab/engine"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
)

// The most moves that a solver makes.
const longestMate, longestLine = 4, 6

const (
	// A move is searched briefly, and again at length unless its margin is hopeless or ample by then.
	briefNodes, longNodes = 2000, 10_000
	hopeless, ample       = -12, 8
	// slack is the margin by which a draft may fall short, since the proof has the last word.
	slack = 2

	defences = 3 // tried after each move
	// worseDefence is the most winning chance that a defence gives up against the best one.
	worseDefence = 8
)

// A solver works out the solution from one position.
type solver struct {
	engine *ai.Engine
	start  chess.Position
}

// solve returns the rest of the solution from pos, where the solver has made so many moves and plainly
// won so much. It follows the only good moves to mate, or until they have won all that they win.
func (s *solver) solve(pos chess.Position, made, won int) []chess.Move {
	mate := reason.MateInOne(&pos)
	if mate != chess.NoMove && made < longestMate {
		return []chess.Move{mate}
	}
	if mate != chess.NoMove || made == longestLine {
		return nil
	}
	best, ok := s.onlyMove(pos)
	if !ok {
		return nil
	}
	move := best.Moves[0]
	plain, promised := gains(s.start, pos, best.Moves)
	// Material is beside the point where there is a mate, and one more pawn is no reason to go on.
	mates := best.Mate > 0 && made+best.Mate <= longestMate
	var ending []chess.Move
	if !mates && plain > 0 && (won == 0 || plain >= won+leastGain) {
		ending, won = []chess.Move{move}, plain
	}
	if !mates && won > 0 && promised < won+leastGain {
		return ending
	}
	pos.Make(move)
	for reply := range s.defences(pos, best, won == 0 || mates) {
		rest := s.solve(pos.After(reply), made+1, won)
		if rest != nil {
			return slices.Concat([]chess.Move{move, reply}, rest)
		}
	}
	return ending
}

func (s *solver) onlyMove(pos chess.Position) (best ai.Line, ok bool) {
	lines := search(s.engine, ai.Request{Start: pos, Nodes: briefNodes, Lines: 2})
	if lines == nil || margin(lines) < hopeless {
		return ai.Line{}, false
	}
	if margin(lines) < ample || len(lines[0].Moves) < 3 {
		lines = search(s.engine, ai.Request{Start: pos, Nodes: longNodes, Lines: 2})
	}
	return lines[0], margin(lines) >= -slack && len(lines[0].Moves) > 1
}

// defences gives the reply in the solver's line. That may leave the solver two good moves, and
// so end the puzzle too soon. If others are wanted, those that are about as good then follow.
func (s *solver) defences(pos chess.Position, line ai.Line, others bool) iter.Seq[chess.Move] {
	return func(yield func(chess.Move) bool) {
		if !yield(line.Moves[1]) || !others {
			return
		}
		lines := search(s.engine, ai.Request{Start: pos, Nodes: 2 * briefNodes, Lines: defences})
		for _, other := range lines {
			asGood := engine.Chance(lines[0])-engine.Chance(other) <= worseDefence && other.Mate == lines[0].Mate
			if asGood && other.Moves[0] != line.Moves[1] && !yield(other.Moves[0]) {
				return
			}
		}
	}
}
