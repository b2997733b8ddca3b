package mine

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/puzzles"
	"github.com/tabiya/tabiya/wasm/internal/puzzles/lab/engine"
)

// How long Stockfish searches each move.
const (
	usualProof = "nodes 55000"
	mateProof  = "nodes 25000"  // no defence can have been missed, only another win
	hardProof  = "nodes 120000" // a short search is more often wrong about these

	hard = 1900 // a rating
)

// Prove reports whether Stockfish, too, finds each of the solver's moves to be the only good one.
func Prove(stockfish *engine.Stockfish, draft *puzzles.Puzzle) (sound bool, err error) {
	limit := usualProof
	switch {
	case draft.Rating >= hard:
		limit = hardProof
	case draft.Has(puzzles.MateIn2) || draft.Has(puzzles.MateIn3):
		limit = mateProof
	}
	for pos, move := range Decisions(draft) {
		sound, err := isOnlyMove(stockfish, pos, move, limit)
		if !sound {
			return false, err
		}
	}
	return true, nil
}

func isOnlyMove(stockfish *engine.Stockfish, pos chess.Position, move chess.Move, limit string) (bool, error) {
	lines, err := stockfish.Search(pos, limit)
	return err == nil && lines[0].Moves[0] == move && margin(lines) >= 0, err
}
