package mine

import (
	"github.com/tabiya/tabiya/wasm/internal/puzzles"
	"github.com/tabiya/tabiya/wasm/internal/puzzles/lab/engine"
)

// The proof's searches, in turn. Each settles a move whose margin is at least so far from zero.
var proofs = [...]struct {
	limit   string
	settles float64
}{
	{"nodes 12000", 8},
	{"nodes 80000", 0},
}

// Prove reports whether Stockfish, too, finds each of the solver's moves to be the only good one.
func Prove(stockfish *engine.Stockfish, draft *puzzles.Puzzle) (bool, error) {
	if err := stockfish.Forget(); err != nil {
		return false, err
	}
	for pos, move := range Decisions(draft) {
		for _, proof := range proofs {
			lines, err := stockfish.Search(pos, proof.limit)
			if err != nil {
				return false, err
			}
			margin := margin(lines)
			if lines[0].Moves[0] != move || margin < -proof.settles {
				return false, nil
			}
			if margin >= proof.settles {
				break
			}
		}
	}
	return true, nil
}
