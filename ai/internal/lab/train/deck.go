package train

import (
	"math"
	"math/bits"

	"github.com/tabiya/tabiya/ai/internal/lab/dataset"
)

// A deck deals samples in an order that keeps neighbours far apart, and comes
// round to each in turn. It steps through them by the golden ratio of their
// number, so there is nothing to shuffle, and nothing to remember but a count.
type deck struct {
	samples []dataset.Sample
	step    uint64
}

func newDeck(samples []dataset.Sample) deck {
	step := uint64(float64(len(samples)) / math.Phi)
	for gcd(step, uint64(len(samples))) != 1 {
		step++
	}
	return deck{samples, step}
}

func gcd(a, b uint64) uint64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// deal fills hand with the samples that come after so many have been dealt.
func (d deck) deal(hand []dataset.Sample, dealt uint64) {
	size := uint64(len(d.samples))
	high, low := bits.Mul64(dealt, d.step)
	at := bits.Rem64(high, low, size)
	for i := range hand {
		hand[i] = d.samples[at]
		at += d.step
		if at >= size {
			at -= size
		}
	}
}
