package mine

import (
	"iter"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/puzzles"
	"github.com/tabiya/tabiya/wasm/internal/puzzles/lab/engine"
)

// What makes a move the only good one, in winning chance. These are well beyond what
// the final check asks, since its deeper search will shift the scores.
const (
	winning     = 67 // the least that the move keeps
	gap         = 22 // the least by which it leads the next best
	alsoWinning = 66 // the most that the next best keeps
)

// margin returns by how many points the first of two lines passes as the only good move. It is negative if it fails.
func margin(lines []ai.Line) float64 {
	best, second := engine.Chance(lines[0]), 0.0
	if len(lines) > 1 {
		second = engine.Chance(lines[1])
	}
	return min(best-winning, best-second-gap, alsoWinning-second)
}

// Decisions walks the solver's moves that must be the only good ones, each with its position.
// That leaves out a mate, since any mate will do, and a move that is the only legal one.
func Decisions(p *puzzles.Puzzle) iter.Seq2[chess.Position, chess.Move] {
	return func(yield func(chess.Position, chess.Move) bool) {
		pos := p.Before
		for ply, move := range p.Moves {
			after := pos.After(move)
			if ply%2 == 1 && !after.IsCheckmate() && len(pos.Moves()) > 1 && !yield(pos, move) {
				return
			}
			pos = after
		}
	}
}
