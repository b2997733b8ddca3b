package train

import "github.com/tabiya/tabiya/ai/internal/nnue"

// A vector has a number for each hidden neuron.
type vector [nnue.Width]float32

// An inputLayer has a row for each input, then one for the bias, which is
// treated as an input that is always on.
type inputLayer [nnue.Inputs + 1]vector

// kernels are the four loops in which training spends its time.
type kernels struct {
	// gather sets sum to the sum of the listed rows, of which there is at least one.
	gather func(sum *vector, rows *inputLayer, listed []uint16)
	// scatter adds delta to each of the listed rows.
	scatter func(delta *vector, rows *inputLayer, listed []uint16)
	// forward returns the weighted sum of an accumulator, clipped and squared.
	forward func(sum, weights *vector) float32
	// backward takes the slope of the loss at the output. It adds to the weights'
	// gradient, and replaces sum with the slope at the accumulator.
	backward func(sum, weights, gradient *vector, slope float32)
}

var plain = kernels{
	gather: func(sum *vector, rows *inputLayer, listed []uint16) {
		*sum = vector{}
		for _, row := range listed {
			for i, weight := range &rows[row] {
				sum[i] += weight
			}
		}
	},
	scatter: func(delta *vector, rows *inputLayer, listed []uint16) {
		for _, row := range listed {
			for i, d := range delta {
				rows[row][i] += d
			}
		}
	},
	forward: func(sum, weights *vector) (output float32) {
		for i, x := range sum {
			x = min(max(x, 0), 1)
			output += x * x * weights[i]
		}
		return output
	},
	backward: func(sum, weights, gradient *vector, slope float32) {
		for i, x := range sum {
			x = min(max(x, 0), 1)
			gradient[i] += slope * x * x
			if sum[i] = 0; x < 1 {
				sum[i] = 2 * slope * x * weights[i]
			}
		}
	},
}
