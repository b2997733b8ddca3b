package match

import (
	"fmt"
	"math"
	"time"

	"github.com/tabiya/tabiya/chess"
)

// A Tally is the standing of a match, from the first player's side.
type Tally struct {
	Wins, Draws, Losses int

	// Pairs counts the pairs by half points won. The two games of a pair share
	// an opening's bias, so the statistics take the pair as their unit.
	Pairs [5]int

	Effort [2]Effort
	Faults []error // crashes, illegal moves and losses on time
}

// Effort is what a player has spent.
type Effort struct {
	Moves         int
	Nodes         int64
	Time, Longest time.Duration
}

func (e *Effort) add(more Effort) {
	*e = Effort{e.Moves + more.Moves, e.Nodes + more.Nodes, e.Time + more.Time, max(e.Longest, more.Longest)}
}

func (t *Tally) add(pair [2]*game) {
	halfPoints := 0
	for _, g := range pair {
		switch g.Outcome().Result {
		case chess.Win(chess.Color(g.white)):
			t.Wins++
			halfPoints += 2
		case chess.Draw:
			t.Draws++
			halfPoints++
		default:
			t.Losses++
		}
		t.Effort[0].add(g.effort[0])
		t.Effort[1].add(g.effort[1])
		if g.fault != nil {
			t.Faults = append(t.Faults, g.fault)
		}
	}
	t.Pairs[halfPoints]++
}

// score returns the first player's share of the points, and the variance of
// that estimate. A trace of every outcome is mixed in, so that a clean sweep
// gives finite figures.
func (t *Tally) score() (mean, variance float64) {
	const trace = 0.1
	var count, square float64
	for halfPoints, pairs := range t.Pairs {
		weight, share := float64(pairs)+trace, float64(halfPoints)/4
		count, mean, square = count+weight, mean+weight*share, square+weight*share*share
	}
	mean /= count
	return mean, (square/count - mean*mean) / count
}

// Elo returns the first player's lead, and half the width of its 95% interval.
func (t *Tally) Elo() (lead, margin float64) {
	mean, variance := t.score()
	slope := 400 / math.Ln10 / (mean * (1 - mean))
	return 400 * math.Log10(mean/(1-mean)), 1.96 * math.Sqrt(variance) * slope
}

func (t *Tally) String() string {
	lead, margin := t.Elo()
	return fmt.Sprintf("%d games: +%d =%d -%d, Elo %+.0f ± %.0f", t.Wins+t.Draws+t.Losses, t.Wins, t.Draws, t.Losses, lead, margin)
}

// An SPRT is a sequential test of whether the lead is High Elo rather than Low,
// wrong one time in twenty either way.
type SPRT struct {
	Low, High float64
	Verdict   string // "passed" or "failed", once it is decided
}

// SPRTBound is the log-likelihood ratio that decides a test: ln(0.95/0.05).
const SPRTBound = 2.944

// Ratio returns the log-likelihood ratio of High to Low, by the normal approximation.
func (s *SPRT) Ratio(t *Tally) float64 {
	expected := func(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }
	low, high := expected(s.Low), expected(s.High)
	mean, variance := t.score()
	return (high - low) * (2*mean - low - high) / (2 * variance)
}

// Decide reports whether there is a verdict. The first one stands, whatever the games still under way bring.
func (s *SPRT) Decide(t *Tally) bool {
	switch ratio := s.Ratio(t); {
	case s.Verdict != "":
	case ratio >= SPRTBound:
		s.Verdict = "passed"
	case ratio <= -SPRTBound:
		s.Verdict = "failed"
	}
	return s.Verdict != ""
}
