package train

import (
	"math"
	"math/rand/v2"

	"github.com/tabiya/tabiya/ai/internal/nnue"
)

// Whatever is learnt comes in rows, with a number for each hidden neuron: the
// input layer, two rows for each output, and one that starts with the outputs' biases.
const (
	firstOutputRow = nnue.Inputs + 1
	outputBiasRow  = firstOutputRow + 2*nnue.Outputs
	rowCount       = outputBiasRow + 1
)

// totals are a row of the gradient. Being integers, they add up to the same
// however the work is shared out.
type totals [nnue.Width]int32

// parameters are a row of weights, in the network's units but not rounded, and
// the optimiser's running means of their gradient and its square.
type parameters struct {
	Weights, Mean, Square [nnue.Width]float32
}

// A model is all that training has to remember, and so is what a checkpoint holds.
type model struct {
	Rows  [rowCount]parameters
	Steps int64
	Slope float32 // the root mean square of the last batch's slopes, to which the next are scaled
}

// firstSlope is about the size of the slopes before anything is learnt.
const firstSlope = 0.2

// unitsOf returns what stands for 1.0 in a row, and the largest weight that it can hold.
func unitsOf(row int) (one, limit float32) {
	switch {
	case row < firstOutputRow:
		return nnue.HiddenOne, math.MaxInt8
	case row < outputBiasRow:
		return nnue.OutputOne, nnue.MaxOutputWeight
	}
	return nnue.Centipawns, math.MaxInt16
}

// randomNetwork returns weights to start from.
func randomNetwork(rng *rand.Rand) *nnue.Network {
	net := new(nnue.Network)
	for i := range nnue.Width {
		for input := range net.Input {
			net.Input[input][i] = int8(rng.NormFloat64() * 0.04 * nnue.HiddenOne)
		}
		// At first all outputs ask the same of a neuron, and what is good for one side is bad for the other.
		weight := int16(rng.NormFloat64() * 0.05 * nnue.OutputOne)
		for output := range net.Output {
			net.Output[output][0][i], net.Output[output][1][i] = weight, -weight
		}
	}
	return net
}

// outputRow returns the network's weights for a row after the input layer.
func outputRow(net *nnue.Network, row int) []int16 {
	if row == outputBiasRow {
		return net.OutputBias[:]
	}
	return net.Output[(row-firstOutputRow)/2][(row-firstOutputRow)%2][:]
}

// start sets the model's weights to a network's.
func (m *model) start(net *nnue.Network) {
	m.Slope = firstSlope
	for row := range firstOutputRow {
		for i, weight := range &net.Input[row] {
			m.Rows[row].Weights[i] = float32(weight)
		}
	}
	for row := firstOutputRow; row < rowCount; row++ {
		for i, weight := range outputRow(net, row) {
			m.Rows[row].Weights[i] = float32(weight)
		}
	}
}

// roundRow sets a row of the network to the nearest that it can hold.
func (m *model) roundRow(net *nnue.Network, row int) {
	weights := &m.Rows[row].Weights
	if row < firstOutputRow {
		for i, weight := range weights {
			net.Input[row][i] = int8(round(weight))
		}
		return
	}
	rounded := outputRow(net, row)
	for i := range rounded {
		rounded[i] = round(weights[i])
	}
}

// An adamStep is the numbers for one step of AdamW on one row.
type adamStep struct {
	unit, floor           float32 // the gradient is a total times unit, plus floor
	meanRate, squareRate  float32
	decayFactor, stepSize float32
	epsilon, limit        float32
}

// adamStepAt returns the step for weights in which 1.0 is one.
func (m *model) adamStepAt(rate, decay float64) adamStep {
	const beta1, beta2 = 0.9, 0.995
	steps := float64(m.Steps)
	return adamStep{
		unit:     m.Slope,
		floor:    1e-12, // an idle weight's means would sink into slow, subnormal numbers
		meanRate: 1 - beta1, squareRate: 1 - beta2,
		decayFactor: float32(1 - rate*decay),
		stepSize:    float32(rate * math.Sqrt(1-math.Pow(beta2, steps)) / (1 - math.Pow(beta1, steps))),
		epsilon:     0.01,
	}
}

// scaledFor returns the step in a row's own units.
func (s adamStep) scaledFor(row int) adamStep {
	one, limit := unitsOf(row)
	s.stepSize, s.limit = s.stepSize*one, limit
	return s
}
