package review

import (
	"math"

	"github.com/tabiya/tabiya/chess"
)

func moveAccuracy(lost float64) float64 {
	if lost <= 0 {
		return 100 // the formula gives 99.9999
	}
	return max(0, min(103.1668*math.Exp(-0.04354*lost)-2.1669, 100))
}

// Accuracy is side's accuracy over its moves judged so far, from 0 to 100. It
// reports false if there are none.
func (r *Review) Accuracy(side chess.Color) (float64, bool) { return r.accuracy(side, 0, len(r.moves)) }

// PhaseAccuracy is Accuracy over the moves of one phase.
func (r *Review) PhaseAccuracy(side chess.Color, phase Phase) (float64, bool) {
	starts := r.phaseStarts()
	return r.accuracy(side, starts[phase], starts[phase+1])
}

// accuracy covers the moves from index first up to end.
func (r *Review) accuracy(side chess.Color, first, end int) (float64, bool) {
	moves := r.Moves()
	chances := []float64{WinChance(r.lines[0].Eval, chess.White)}
	for i := 0; i < len(moves) && moves[i].Known; i++ {
		chances = append(chances, moves[i].Chance)
	}
	window := max(2, min((len(chances)-1)/10, 8))

	var count, reciprocals, weighted, weights float64
	for i := first; i < min(end, len(chances)-1); i++ {
		if moves[i].Side != side || moves[i].Node.Move() == chess.NullMove {
			continue
		}
		// The window ends with the move, except for the first few, which share one.
		start := max(0, i+2-window)
		volatility := max(0.5, min(deviation(chances[start:start+window]), 12))
		count++
		reciprocals += 1 / max(moves[i].Accuracy, 1) // one zero would make the mean zero
		weighted += volatility * moves[i].Accuracy
		weights += volatility
	}
	if count == 0 {
		return 0, false
	}
	return min((count/reciprocals+weighted/weights)/2, 100), true
}

func deviation(values []float64) float64 {
	var sum, squares float64
	for _, v := range values {
		sum += v
		squares += v * v
	}
	n := float64(len(values))
	return math.Sqrt(max(0, squares/n-sum*sum/(n*n)))
}
