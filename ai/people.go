package ai

import (
	"cmp"
	"errors"
	"slices"

	"github.com/tabiya/tabiya/chess"
)

// A Prediction is a legal move, and the probability that a person plays it.
type Prediction struct {
	Move        chess.Move
	Probability float64
}

// People returns every legal move, likeliest first, with the probability that a person of
// the request's Rating plays it. Those are above zero, add up to 1 and are the same on every
// platform. Of the rest of the request only Start, Moves and the clocks count. People attend to
// what has just moved, so give the moves if they are known.
func (e *Engine) People(r Request) ([]Prediction, error) {
	if r.Rating == 0 {
		return nil, errors.New("the request has no Rating")
	}
	if _, err := r.task(); err != nil {
		return nil, err
	}
	mind := e.levels.consider(&r)
	odds, total := mind.Odds(), int64(0)
	for _, weight := range odds {
		total += weight
	}
	predictions := make([]Prediction, len(odds))
	for i, weight := range odds {
		predictions[i] = Prediction{mind.Scene.Moves[i], float64(weight) / float64(total)}
	}
	slices.SortStableFunc(predictions, func(a, b Prediction) int { return cmp.Compare(b.Probability, a.Probability) })
	return predictions, nil
}
