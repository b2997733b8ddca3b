package train

import (
	"math"

	"github.com/tabiya/tabiya/ai/internal/nnue"
)

// block is how many neurons are summed at a time.
const block = 256

var _ = [1]int{}[nnue.Width%block]

// Slopes are kept to a few bits, and rounded up or down at random so that they
// are right on average. These are the bits dropped, and the range of the dither.
const (
	inputShift  = 5
	outputShift = 6
	ditherRange = 1 << outputShift
)

// A packedRow is a row of bytes in the form that is quickest to sum. Each word is one
// neuron's number, plus 256 times that of the neuron a span later. Summing the words, and apart
// from that their high halves, gives both sums without widening any byte.
type packedRow [nnue.Width / 2]int16

const span = 32

// neuronAt returns the neuron in the low half of a word.
func neuronAt(word int) int { return word + word/span*span }

// kernels are the loops in which training spends its time.
type kernels struct {
	// pack takes -128 for -127 in a high half, where it could overflow.
	pack func(packed *packedRow, row *nnue.Row)
	// gather sums the listed rows, of which there is at least one, over the block that starts at column.
	gather func(sum *nnue.Vector, rows []packedRow, listed []uint16, column int)
	// forward returns the weighted sum of an accumulator, clipped and squared.
	forward func(sum, weights *nnue.Vector) int32
	// backward takes the slope of the loss at the output. It sets the slopes at
	// the accumulator, and adds to the output weights' gradient.
	backward func(slopes *nnue.Row, gradient, sum, weights *nnue.Vector, slope, dither int16)
	// widen adds parts to totals. Their length is a multiple of block.
	widen func(totals []int32, parts []int16)
	// descend takes a step of AdamW, clears the gradient, and rounds the new weights.
	descend func(p *parameters, gradient *totals, rounded *nnue.Row, s *adamStep)
}

var plain = kernels{
	pack: func(packed *packedRow, row *nnue.Row) {
		for i := range packed {
			packed[i] = int16(row[neuronAt(i)]) + int16(max(row[neuronAt(i)+span], -math.MaxInt8))<<8
		}
	},
	gather: func(sum *nnue.Vector, rows []packedRow, listed []uint16, column int) {
		part := sum[column : column+block]
		clear(part)
		for _, row := range listed {
			for i, word := range rows[row][column/2 : (column+block)/2] {
				high := (word + 128) >> 8
				part[neuronAt(i)] += word - high<<8
				part[neuronAt(i)+span] += high
			}
		}
	},
	forward: func(sum, weights *nnue.Vector) (output int32) {
		for i, x := range sum {
			x = min(max(x, 0), nnue.HiddenOne)
			output += int32(x*weights[i]) * int32(x)
		}
		return output
	},
	backward: func(slopes *nnue.Row, gradient, sum, weights *nnue.Vector, slope, dither int16) {
		scale := func(x int16) int16 { return int16((int32(x)*int32(slope) + 1<<14) >> 15) }
		for i, x := range sum {
			x = min(max(x, 0), nnue.HiddenOne)
			gradient[i] += (scale(x*x) + dither) >> outputShift
			slopes[i] = 0
			if x < nnue.HiddenOne {
				slopes[i] = toByte((scale(x*weights[i]) + dither>>(outputShift-inputShift)) >> inputShift)
			}
		}
	},
	widen: func(totals []int32, parts []int16) {
		for i, x := range parts {
			totals[i] += int32(x)
		}
	},
	descend: func(p *parameters, gradient *totals, rounded *nnue.Row, s *adamStep) {
		for i, total := range gradient {
			g := float32(total)*s.unit + s.floor
			p.Mean[i] += s.meanRate * (g - p.Mean[i])
			p.Square[i] += s.squareRate * (g*g - p.Square[i])
			w := s.decayFactor*p.Weights[i] - s.stepSize*p.Mean[i]/(float32(math.Sqrt(float64(p.Square[i])))+s.epsilon)
			p.Weights[i] = min(max(w, -s.limit), s.limit)
			rounded[i] = toByte(round(p.Weights[i]))
		}
		*gradient = totals{}
	},
}

func toByte(x int16) int8 { return int8(min(max(x, math.MinInt8), math.MaxInt8)) }

func round(x float32) int16 { return int16(math.RoundToEven(float64(x))) }
