package train

import "math"

// The loss is the squared error in a score's worth. Worth is mostly a sigmoid,
// so that a pawn matters most where the game is in the balance. It never quite
// levels off, so that the network can still tell one large lead from another.
const (
	sigmoidScale = 200.0   // in centipawns
	linearScale  = 16000.0 // likewise
	maxScore     = 4000
)

// A point is on the curve of worth. Its slope is relative to the steepest.
type point struct{ worth, slope float32 }

var curve = func() (points [2*maxScore + 1]point) {
	for i := range points {
		score := float64(i - maxScore)
		sigmoid := 1 / (1 + math.Exp(-score/sigmoidScale))
		points[i] = point{float32(sigmoid + score/linearScale), float32(4 * (sigmoid*(1-sigmoid) + sigmoidScale/linearScale))}
	}
	return points
}()

func pointAt(score int) point { return curve[min(max(score, -maxScore), maxScore)+maxScore] }

// lossOf returns the loss of a guess at a label, and its slope.
func lossOf(guess, label int) (loss, slope float32) {
	at := pointAt(guess)
	miss := at.worth - pointAt(label).worth
	return miss * miss, miss * at.slope
}
