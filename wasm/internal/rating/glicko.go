// Package rating estimates the player's strength from their games against the
// computer, or from puzzles, by Mark Glickman's Glicko-2.
package rating

import (
	"math"
	"time"
)

// A Rating is an estimate of strength.
type Rating struct {
	Value float64
	// Deviation is its standard error, and Volatility how fast the strength is thought to change.
	Deviation, Volatility float64
}

// Unrated is what is assumed of a new player.
var Unrated = Rating{Value: 1200, Deviation: 350, Volatility: 0.06}

const (
	scale = 400 / math.Ln10 // rating points to a unit of the formulas
	tau   = 0.5             // how freely the volatility changes
)

// Next is the rating after one more result, a score from 0 to 1, which came so long after the last.
func (r Rating) Next(idle time.Duration, against Rating, score float64) Rating {
	next := r.rested(float64(idle) / float64(period)).after(result{against, score})
	next.Value = max(next.Value, floor)
	return next
}

// A result is one game: the opponent, and a score of 0, ½ or 1.
type result struct {
	against Rating
	score   float64
}

// Provisional reports whether the rating rests on too few recent games to mean much.
func (r Rating) Provisional() bool { return r.Deviation > 110 }

// rested is the rating after so many periods with no games.
func (r Rating) rested(periods float64) Rating {
	drift := r.Volatility * scale
	r.Deviation = min(math.Sqrt(r.Deviation*r.Deviation+periods*drift*drift), Unrated.Deviation)
	return r
}

// after is the rating at the end of a period with those results.
func (r Rating) after(results ...result) Rating {
	var information, surprise float64
	for _, game := range results {
		doubt := game.against.Deviation / scale
		weight := 1 / math.Sqrt(1+3*doubt*doubt/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(r.Value-game.against.Value)/scale))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (game.score - expected)
	}
	variance := r.Deviation * r.Deviation / (scale * scale)
	volatility := nextVolatility(r.Volatility, variance+1/information, surprise/information)
	variance = 1 / (1/(variance+volatility*volatility) + information)
	return Rating{r.Value + scale*variance*surprise, scale * math.Sqrt(variance), volatility}
}

// nextVolatility finds, by bisection, the volatility that best explains an improvement.
func nextVolatility(volatility, variance, improvement float64) float64 {
	before := 2 * math.Log(volatility)
	slope := func(x float64) float64 {
		total := variance + math.Exp(x)
		return math.Exp(x)*(improvement*improvement-total)/(2*total*total) - (x-before)/(tau*tau)
	}
	low, high := before-1, before+1
	for high-low > 1e-6 {
		if middle := (low + high) / 2; slope(middle) > 0 {
			low = middle
		} else {
			high = middle
		}
	}
	return math.Exp(low / 2)
}
