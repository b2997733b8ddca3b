package fit

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/tabiya/tabiya/ai/internal/choice"
)

// layers views one array of numbers as the parts of a network.
type layers struct{ all, table, dense, output []float32 }

func newLayers(shape choice.Shape) layers {
	table, dense, output := shape.Sizes()
	all := make([]float32, table+dense+output)
	return layers{all, all[:table], all[table : table+dense], all[table+dense:]}
}

// A model is a [choice.Network] in real numbers, with its gradient.
type model struct {
	choice.Shape
	weights, gradient layers
	transposed        []float32 // the second layer, for going back through it

	context, contextSlope []float32
	passes                [256]pass
	logits                []float32
	slope, hiddenSlope    []float32
	sloping               sparse
}

// A pass is what the model worked out for one option.
type pass struct {
	sum, units, hidden []float32
	active             sparse // the units, and a 1 for the biases
}

// A sparse vector lists the numbers that are not zero.
type sparse struct {
	at     []uint16
	values []float32
}

func (s *sparse) set(vector []float32) {
	at, values, n := slices.Grow(s.at[:0], len(vector))[:len(vector)], slices.Grow(s.values[:0], len(vector))[:len(vector)], 0
	for i, v := range vector {
		at[n], values[n] = uint16(i), v
		n += int(nonzero(v))
	}
	s.at, s.values = at[:n], values[:n]
}

// Half of all units are cut off, at random, so these three avoid branches.

func nonzero(v float32) uint32 { return -(math.Float32bits(v) &^ (1 << 31)) >> 31 }

func relu(v float32) float32 {
	bits := math.Float32bits(v)
	return math.Float32frombits(bits &^ uint32(int32(bits)>>31))
}

// through returns the slope if the unit was not cut off, and zero if it was.
func through(unit, slope float32) float32 {
	return math.Float32frombits(math.Float32bits(slope) & -nonzero(unit))
}

var ones = slices.Repeat([]float32{1}, 256)

func newModel(shape choice.Shape, random *rand.Rand) *model {
	vector := func(n int) []float32 { return make([]float32, n) }
	m := &model{
		Shape: shape, weights: newLayers(shape), gradient: newLayers(shape), transposed: vector(shape.Width * shape.Hidden),
		context: vector(shape.Width), contextSlope: vector(shape.Width), slope: vector(shape.Width), hiddenSlope: vector(shape.Hidden),
	}
	for i := range m.passes {
		m.passes[i] = pass{sum: vector(shape.Width), units: vector(shape.Width), hidden: vector(shape.Hidden)}
	}
	fill := func(weights []float32, spread float64) {
		for i := range weights {
			weights[i] = float32(random.NormFloat64() * spread)
		}
	}
	fill(m.weights.table, 0.03)
	fill(m.weights.dense, 1/math.Sqrt(float64(shape.Width)))
	fill(m.weights.output, 0.1)
	return m
}

func (m *model) transpose() {
	for i := range m.Width {
		for j := range m.Hidden {
			m.transposed[j*m.Width+i] = m.weights.dense[i*m.Hidden+j]
		}
	}
}

// forward returns the probability of each option.
func (m *model) forward(q choice.Question) []float32 {
	clear(m.context)
	gather(m.context, m.weights.table, q.Context, ones)
	m.logits = m.logits[:0]
	for i, option := range q.Options {
		logit := float32(option.Prior) / float32(choice.Nat)
		if len(option.Rows) > 0 {
			logit += m.opinion(&m.passes[i], option.Rows)
		}
		m.logits = append(m.logits, logit)
	}
	top, total := slices.Max(m.logits), float32(0)
	for i, logit := range m.logits {
		m.logits[i] = float32(math.Exp(float64(max(logit-top, -30))))
		total += m.logits[i]
	}
	for i := range m.logits {
		m.logits[i] /= total
	}
	return m.logits
}

func (m *model) opinion(p *pass, rows []uint16) (logit float32) {
	sum, units, context := p.sum, p.units[:len(p.sum)], m.context[:len(p.sum)]
	clear(sum)
	gather(sum, m.weights.table, rows, ones)
	sums := m.Width - m.Products
	for i := range sums {
		units[i] = relu(sum[i] + context[i])
	}
	for i := sums; i < len(sum); i++ {
		units[i] = sum[i] * context[i]
	}
	if m.Hidden == 0 {
		for i, weight := range m.weights.output {
			logit += units[i] * weight
		}
		return logit
	}
	p.active.set(units)
	p.active.at, p.active.values = append(p.active.at, uint16(m.Width)), append(p.active.values, 1)
	clear(p.hidden)
	gather(p.hidden, m.weights.dense, p.active.at, p.active.values)
	for j, weight := range m.weights.output {
		p.hidden[j] = relu(p.hidden[j])
		logit += p.hidden[j] * weight
	}
	return logit
}

// learn adds an example's gradient, and returns its cross-entropy.
func (m *model) learn(e Example, random *rand.Rand) float64 {
	// An option with less slope than this is mostly skipped, and counts for more when it is not.
	const slight = 0.02
	probabilities := m.forward(e.Question)
	clear(m.contextSlope)
	for i, option := range e.Options {
		slope := probabilities[i]
		if i == e.Chosen {
			slope--
		} else if slope < slight {
			if random.Float32()*slight > slope {
				continue
			}
			slope = slight
		}
		if len(option.Rows) > 0 {
			m.backward(&m.passes[i], option.Rows, slope)
		}
	}
	scatter(m.contextSlope, m.gradient.table, e.Context, ones)
	return -math.Log(float64(probabilities[e.Chosen]))
}

func (m *model) backward(p *pass, rows []uint16, logitSlope float32) {
	slope := m.slope
	if m.Hidden == 0 {
		for i, weight := range m.weights.output {
			m.gradient.output[i] += logitSlope * p.units[i]
			slope[i] = logitSlope * weight
		}
	} else {
		for j, weight := range m.weights.output {
			m.gradient.output[j] += logitSlope * p.hidden[j]
			m.hiddenSlope[j] = through(p.hidden[j], logitSlope*weight)
		}
		scatter(m.hiddenSlope, m.gradient.dense, p.active.at, p.active.values)
		m.sloping.set(m.hiddenSlope)
		clear(slope)
		gather(slope, m.transposed, m.sloping.at, m.sloping.values)
	}
	sums, contextSlope := m.Width-m.Products, m.contextSlope[:len(slope)]
	for i, unit := range p.units[:sums] {
		slope[i] = through(unit, slope[i])
		contextSlope[i] += slope[i]
	}
	for i := sums; i < len(slope); i++ {
		contextSlope[i] += slope[i] * p.sum[i]
		slope[i] *= m.context[i]
	}
	scatter(slope, m.gradient.table, rows, ones)
}

// network rounds the weights to integers.
func (m *model) network() *choice.Network {
	weights := make([]int8, len(m.weights.all))
	for i, weight := range m.weights.all {
		one := float64(choice.DenseOne)
		if i < len(m.weights.table) {
			one = choice.TableOne
		}
		weights[i] = int8(math.Round(float64(weight) * one))
	}
	return choice.New(m.Shape, weights)
}
