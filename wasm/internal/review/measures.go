package review

import (
	"math"

	"github.com/tabiya/tabiya/chess"
)

// The formulas and thresholds in this file are Lichess's published ones, so
// that the figures compare.

const (
	inaccuracyPoints = 5
	mistakePoints    = 10
	blunderPoints    = 15
	decisive         = 1000 // centipawns; more, or a mate, counts as this
)

// WinChance is side's chance of winning, from 0 to 100.
func WinChance(e chess.Eval, side chess.Color) float64 {
	centipawns := max(-decisive, min(e.Centipawns, decisive))
	switch {
	case e.Mate > 0 || e.Winner == chess.WhiteWins:
		centipawns = decisive
	case e.Mate < 0 || e.Winner == chess.BlackWins:
		centipawns = -decisive
	}
	return 100 / (1 + math.Exp(-0.00368208*float64(sign(side)*centipawns)))
}

func sign(side chess.Color) int { return [...]int{chess.White: 1, chess.Black: -1}[side] }

// A Judgement grades a move by the points of winning chance that it lost.
type Judgement uint8

// The judgements, from harmless to worst.
const (
	None Judgement = iota
	Inaccuracy
	Mistake
	Blunder
)

func judge(lost float64) Judgement {
	switch {
	case lost >= blunderPoints:
		return Blunder
	case lost >= mistakePoints:
		return Mistake
	case lost >= inaccuracyPoints:
		return Inaccuracy
	}
	return None
}

// String returns "inaccuracy", "mistake" or "blunder", and "" for None.
func (j Judgement) String() string {
	return [...]string{Inaccuracy: "inaccuracy", Mistake: "mistake", Blunder: "blunder"}[j]
}

// NAG returns the glyph ?!, ? or ??, and 0 for None.
func (j Judgement) NAG() chess.NAG {
	return [...]chess.NAG{Inaccuracy: chess.DubiousMove, Mistake: chess.Mistake, Blunder: chess.Blunder}[j]
}

func moveAccuracy(lost float64) float64 {
	if lost <= 0 {
		return 100 // the formula gives 99.9999
	}
	return max(0, min(103.1668*math.Exp(-0.04354*lost)-2.1669, 100))
}

// Accuracy is side's accuracy over its moves judged so far, from 0 to 100. It
// reports false if there are none.
func (r *Review) Accuracy(side chess.Color) (float64, bool) {
	moves := r.Moves()
	chances := []float64{WinChance(r.lines[0].Eval, chess.White)}
	for i := 0; i < len(moves) && moves[i].Known; i++ {
		chances = append(chances, moves[i].Chance)
	}
	window := max(2, min((len(chances)-1)/10, 8))

	var count, reciprocals, weighted, weights float64
	for i := range len(chances) - 1 {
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

// Count is how many of side's moves have judgement j.
func (r *Review) Count(side chess.Color, j Judgement) int {
	count := 0
	for _, m := range r.Moves() {
		if m.Known && m.Side == side && m.Judgement == j {
			count++
		}
	}
	return count
}
