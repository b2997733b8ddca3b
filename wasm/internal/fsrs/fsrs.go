// Package fsrs is the Free Spaced Repetition Scheduler, version 6, with its published
// default weights. It counts in whole days, and has no steps within one.
package fsrs

import "math"

// A Grade says how well a card was recalled.
type Grade int

// The grades, numbered as FSRS numbers them.
const (
	Again Grade = iota + 1
	Hard
	Good
	Easy
)

// A Memory is what is known of one card. The zero value has never been seen.
type Memory struct {
	// Stability is the days after which the chance of recall has fallen to 90%.
	Stability float64
	// Difficulty is from 1 to 10.
	Difficulty float64
}

// w is indexed as in the algorithm's description.
var w = [...]float64{
	0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796,
	1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
}

const (
	retention     = 0.9
	leastStable   = 0.001
	longestInDays = 36500
)

// Retrievability is the chance of recall, so many days after the last answer.
func (m Memory) Retrievability(days int) float64 {
	decay := -w[20]
	factor := math.Pow(retention, 1/decay) - 1
	return math.Pow(1+factor*float64(days)/m.Stability, decay)
}

// Review takes an answer, given so many days after the last. It returns the new
// memory, and the days until the card is due.
func (m Memory) Review(days int, grade Grade) (next Memory, interval int) {
	// A better grade always earns a longer interval than the one below it.
	for lower := Again; lower <= grade; lower++ {
		next = m.after(days, lower)
		interval = max(interval+1, int(math.Round(next.Stability)))
	}
	return next, interval
}

func (m Memory) after(days int, grade Grade) Memory {
	if m == (Memory{}) {
		return Memory{Stability: w[grade-1], Difficulty: clamp(firstDifficulty(grade), 1, 10)}
	}
	recall := m.Retrievability(days)
	stability := m.recalled(recall, grade)
	if grade == Again {
		stability = min(m.forgotten(recall), m.Stability)
	}
	return Memory{Stability: clamp(stability, leastStable, longestInDays), Difficulty: m.nextDifficulty(grade)}
}

func firstDifficulty(grade Grade) float64 { return w[4] - math.Exp(w[5]*float64(grade-1)) + 1 }

// nextDifficulty moves less the nearer it is to 10, and drifts towards that of an easy card.
func (m Memory) nextDifficulty(grade Grade) float64 {
	step := -w[6] * float64(grade-Good) * (10 - m.Difficulty) / 9
	return clamp(w[7]*firstDifficulty(Easy)+(1-w[7])*(m.Difficulty+step), 1, 10)
}

// recalled is the stability after a success. It grows most when the card was nearly forgotten.
func (m Memory) recalled(recall float64, grade Grade) float64 {
	growth := math.Exp(w[8]) * (11 - m.Difficulty) * math.Pow(m.Stability, -w[9]) * math.Expm1(w[10]*(1-recall))
	switch grade {
	case Hard:
		growth *= w[15]
	case Easy:
		growth *= w[16]
	default:
	}
	return m.Stability * (1 + growth)
}

// forgotten is the stability after a lapse.
func (m Memory) forgotten(recall float64) float64 {
	return w[11] * math.Pow(m.Difficulty, -w[12]) * (math.Pow(m.Stability+1, w[13]) - 1) * math.Exp(w[14]*(1-recall))
}

func clamp(x, low, high float64) float64 { return min(max(x, low), high) }
