package difficulty

import (
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// The network's output is in units of spread about centre.
const centre, spread = 1500, 600

// A Model is a network with one hidden layer, from features to a rating.
type Model struct {
	inputs []input
	// weights has a row for each input, one for the hidden units' biases, and one that sums those units.
	weights [][]float64
}

// An input is a feature, standardised.
type input struct {
	name            string
	mean, deviation float64
}

//go:embed weights.txt
var fitted string

// Fitted returns the model that is committed.
func Fitted() (*Model, error) { return Parse(fitted) }

// Rating returns the estimate for a puzzle.
func (m *Model) Rating(f Features) int {
	hidden := make([]float64, len(m.weights[0]))
	return int(math.Round(centre + spread*m.forward(m.standardise(f), hidden)))
}

// standardise returns the inputs' values, and a 1 for the biases.
func (m *Model) standardise(f Features) []float64 {
	var x []float64
	for _, in := range m.inputs {
		x = append(x, (f[in.name]-in.mean)/in.deviation)
	}
	return append(x, 1)
}

// forward returns the output, and leaves the units' activations in hidden.
func (m *Model) forward(x, hidden []float64) (output float64) {
	clear(hidden)
	for i, value := range x {
		for j, weight := range m.weights[i] {
			hidden[j] += value * weight
		}
	}
	for j, weight := range m.weights[len(x)] {
		hidden[j] = math.Tanh(hidden[j])
		output += hidden[j] * weight
	}
	return output
}

// String writes a line for each row of weights: a name, a mean, a deviation, and the row.
func (m *Model) String() string {
	var text strings.Builder
	labels := slices.Concat(m.inputs, []input{{"bias", 0, 1}, {"output", 0, 1}})
	for i, label := range labels {
		fmt.Fprintf(&text, "%s %.4f %.4f", label.name, label.mean, label.deviation)
		for _, weight := range m.weights[i] {
			fmt.Fprintf(&text, " %.4f", weight)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// Parse reads what String writes.
func Parse(text string) (*Model, error) {
	m := &Model{}
	for line := range strings.Lines(text) {
		name, rest, _ := strings.Cut(line, " ")
		var numbers []float64
		for field := range strings.FieldsSeq(rest) {
			number, err := strconv.ParseFloat(field, 64)
			if err != nil {
				return nil, fmt.Errorf("the weights of %s: %w", name, err)
			}
			numbers = append(numbers, number)
		}
		if len(numbers) < 3 || m.weights != nil && len(numbers)-2 != len(m.weights[0]) {
			return nil, fmt.Errorf("%s has the wrong number of weights", name)
		}
		m.inputs = append(m.inputs, input{name, numbers[0], numbers[1]})
		m.weights = append(m.weights, numbers[2:])
	}
	if len(m.inputs) < 3 {
		return nil, fmt.Errorf("the weights have only %d rows", len(m.inputs))
	}
	m.inputs = m.inputs[:len(m.inputs)-2]
	return m, nil
}
