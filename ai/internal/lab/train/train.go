// Package train fits the engine's network to labelled positions.
package train

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/tabiya/tabiya/ai/internal/lab/dataset"
	"github.com/tabiya/tabiya/ai/internal/nnue"
)

const (
	batchSize = 8192
	reports   = 20  // how often progress is reported in a run
	heldOut   = 200 // one sample in this many is kept for testing
)

// A Plan says how to train.
type Plan struct {
	Visits   int     // samples to learn from, counting repeats
	Rate     float64 // the highest learning rate
	Decay    float64 // how hard weights are pulled toward zero
	Seed     uint64
	Progress func(visits int, trainingLoss, testLoss float64)
}

// Run trains a network from random weights. It reorders samples.
func (plan Plan) Run(ctx context.Context, samples []dataset.Sample) (*nnue.Network, error) {
	if len(samples) < 2*batchSize {
		return nil, fmt.Errorf("%d positions are too few to train on: it takes %d", len(samples), 2*batchSize)
	}
	// Neighbours in a file come from the same games, so the test set is cut
	// off in one piece, before any shuffling.
	split := len(samples) - len(samples)/heldOut
	samples, test := samples[:split], samples[split:]
	rng := rand.New(rand.NewPCG(plan.Seed, 0))
	m, p := randomModel(rng), &pass{kernels: fastest()}
	optimiser := new(adam)

	var unseen []dataset.Sample
	var loss mean
	steps := max(plan.Visits/batchSize, 1)
	for step := 1; step <= steps; step++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if len(unseen) < batchSize {
			unseen = samples
		}
		for i := range batchSize { // shuffles only as far as is needed
			j := i + rng.IntN(len(unseen)-i)
			unseen[i], unseen[j] = unseen[j], unseen[i]
		}
		for i := range batchSize {
			loss.add(p.loss(m, &unseen[i]))
			p.addGradient(m, &optimiser.gradient)
		}
		unseen = unseen[batchSize:]
		optimiser.step(m, plan.rateAt(step, steps), plan.Decay)

		if step*reports/steps > (step-1)*reports/steps {
			var testLoss mean
			for i := range test {
				testLoss.add(p.loss(m, &test[i]))
			}
			plan.Progress(step*batchSize, loss.take(), testLoss.take())
		}
	}
	return m.quantise(), nil
}

// rateAt warms the learning rate up, then lets it fall in a line to nothing.
func (plan Plan) rateAt(step, steps int) float64 {
	done := float64(step) / float64(steps+1)
	return plan.Rate * min(50*done, 1-done)
}

type mean struct{ sum, count float64 }

func (m *mean) add(x float64) { m.sum, m.count = m.sum+x, m.count+1 }

func (m *mean) take() float64 {
	defer func() { *m = mean{} }()
	return m.sum / m.count
}

// adam is the AdamW optimiser.
type adam struct {
	gradient, mean, square model
	steps                  int
}

// step moves the weights against the gradient, and clears it.
func (a *adam) step(m *model, rate, decay float64) {
	const meanMemory, squareMemory, epsilon = 0.9, 0.995, 1e-5
	a.steps++
	a.gradient.shareOut()
	defer m.combine()
	keep := float32(1 - rate*decay)
	stride := float32(rate * math.Sqrt(1-math.Pow(squareMemory, float64(a.steps))) / (1 - math.Pow(meanMemory, float64(a.steps))))
	gradients, means, squares := a.gradient.rows(), a.mean.rows(), a.square.rows()
	for r, weights := range m.rows() {
		mean, square := means[r], squares[r]
		for i, g := range gradients[r] {
			g += 1e-12 // an idle weight's means would sink into slow, subnormal numbers
			mean[i] += (1 - meanMemory) * (g - mean[i])
			square[i] += (1 - squareMemory) * (g*g - square[i])
			w := keep*weights[i] - stride*mean[i]/(float32(math.Sqrt(float64(square[i])))+epsilon)
			if w > maxWeight || w < -maxWeight {
				w = min(max(w, -maxWeight), maxWeight)
			}
			weights[i] = w
		}
		clear(gradients[r])
	}
}
