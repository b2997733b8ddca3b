package difficulty

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
)

// An Example is a puzzle that people's attempts have rated.
type Example struct {
	Features Features
	Rating   int
}

const (
	hiddenUnits = 16
	epochs      = 20
	firstStep   = 0.01 // it falls evenly to nothing
	decay       = 1e-4 // of the weights, for each unit of step
)

// Fit finds the model with the least squared error, by stochastic gradient descent. It is seeded.
func Fit(examples []Example) *Model {
	random := rand.New(rand.NewPCG(1, 1))
	m := &Model{inputs: inputsOf(examples)}
	for range len(m.inputs) + 2 {
		row := make([]float64, hiddenUnits)
		for j := range row {
			row[j] = random.NormFloat64() * 0.05
		}
		m.weights = append(m.weights, row)
	}
	xs := make([][]float64, len(examples))
	for i, e := range examples {
		xs[i] = m.standardise(e.Features)
	}
	hidden := make([]float64, hiddenUnits)
	for epoch := range epochs {
		step := firstStep * float64(epochs-epoch) / float64(epochs)
		for _, i := range random.Perm(len(examples)) {
			miss := m.forward(xs[i], hidden) - float64(examples[i].Rating-centre)/spread
			m.descend(xs[i], hidden, miss, step)
		}
	}
	return m
}

// descend takes one step against the gradient. It overwrites hidden.
func (m *Model) descend(x, hidden []float64, miss, step float64) {
	output := m.weights[len(x)]
	for j, activation := range hidden {
		hidden[j] = miss * output[j] * (1 - activation*activation)
		output[j] -= step * (miss*activation + decay*output[j])
	}
	for i, value := range x {
		row := m.weights[i]
		for j, gradient := range hidden {
			row[j] -= step * (gradient*value + decay*row[j])
		}
	}
}

// inputsOf lists the features that vary among the examples.
func inputsOf(examples []Example) (inputs []input) {
	sums, squares := Features{}, Features{}
	for _, e := range examples {
		for name, value := range e.Features {
			sums[name] += value
			squares[name] += value * value
		}
	}
	n := float64(len(examples))
	for _, name := range slices.Sorted(maps.Keys(sums)) {
		mean := sums[name] / n
		variance := squares[name]/n - mean*mean
		if variance > 1e-6 {
			inputs = append(inputs, input{name, mean, math.Sqrt(variance)})
		}
	}
	return inputs
}
