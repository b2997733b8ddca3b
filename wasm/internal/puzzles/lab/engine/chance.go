// Package engine is what the lab needs of engines: Stockfish, and one scale for its scores and ours.
package engine

import (
	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/review"
)

// Chance returns the mover's winning chance in a line, from 0 to 100, as the review counts it.
func Chance(line ai.Line) float64 {
	return review.WinChance(chess.Eval{Centipawns: line.Centipawns, Mate: line.Mate}, chess.White)
}
