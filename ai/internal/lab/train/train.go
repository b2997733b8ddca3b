// Package train fits the engine's network to labelled positions.
package train

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"github.com/tabiya/tabiya/ai/internal/lab/dataset"
	"github.com/tabiya/tabiya/ai/internal/lab/huge"
	"github.com/tabiya/tabiya/ai/internal/nnue"
)

const (
	batchSize = 16 * chunkSize
	reports   = 25   // how often progress is reported and saved in a run
	heldOut   = 1000 // one sample in this many is kept for testing
)

// A Plan says how to train. The result does not depend on the Workers, nor on any interruption.
type Plan struct {
	Visits     int64   // samples to learn from, counting repeats
	Rate       float64 // the highest learning rate
	Decay      float64 // how hard weights are pulled toward zero
	From       *nnue.Network
	Seed       uint64 // for the first weights, if there is no From
	Workers    int
	Checkpoint string // a file to keep the progress in, and to go on from if it exists
	Progress   func(visits int64, trainingLoss, testLoss float64)
}

// Run trains a network.
func (plan Plan) Run(ctx context.Context, samples []dataset.Sample) (*nnue.Network, error) {
	if len(samples) < 2*batchSize {
		return nil, fmt.Errorf("%d positions are too few to train on: it takes %d", len(samples), 2*batchSize)
	}
	// Neighbours in a file come from the same games, so the test set is cut off in one piece.
	split := len(samples) - len(samples)/heldOut
	t, err := plan.begin(samples[:split])
	if err != nil {
		return nil, err
	}
	steps := max(plan.Visits/batchSize, 1)
	var losses, batches float64
	for m := t.model; m.Steps < steps; {
		if err := ctx.Err(); err != nil {
			return nil, errors.Join(err, m.save(plan.Checkpoint))
		}
		losses, batches = losses+t.step(plan.rateAt(m.Steps+1, steps), plan.Decay), batches+1
		if m.Steps*reports/steps > (m.Steps-1)*reports/steps {
			plan.Progress(m.Steps*batchSize, losses/batches, t.test(samples[split:]))
			losses, batches = 0, 0
			if err := m.save(plan.Checkpoint); err != nil {
				return nil, err
			}
		}
	}
	return &t.net.Network, nil
}

// rateAt warms the learning rate up, then lets it fall in a line to nothing.
func (plan Plan) rateAt(step, steps int64) float64 {
	done := float64(step) / float64(steps+1)
	return plan.Rate * min(50*done, 1-done)
}

// A trainer is a run in progress.
type trainer struct {
	model   *model
	net     *network // the model, rounded
	deck    deck
	workers []*worker
}

func (plan Plan) begin(samples []dataset.Sample) (*trainer, error) {
	t := &trainer{model: huge.New[model](), deck: newDeck(samples)}
	if plan.From == nil {
		plan.From = randomNetwork(rand.New(rand.NewPCG(plan.Seed, 0)))
	}
	t.model.start(plan.From)
	if err := t.model.restore(plan.Checkpoint); err != nil {
		return nil, err
	}
	rounded := new(nnue.Network)
	for row := range rowCount {
		t.model.roundRow(rounded, row)
	}
	t.net = newNetwork(rounded)
	for range max(plan.Workers, 1) {
		w := huge.New[worker]()
		w.kernels = fastest()
		t.workers = append(t.workers, w)
	}
	return t, nil
}

// step learns from the next batch, and returns its mean loss.
func (t *trainer) step(rate, decay float64) float64 {
	m := t.model
	var tallies [batchSize / chunkSize]tally
	t.share(len(tallies), func(w *worker, chunk int) {
		t.deck.deal(w.chunk[:], uint64(m.Steps)*batchSize+uint64(chunk)*chunkSize)
		tallies[chunk] = w.learn(t.net, m.Slope)
	})
	m.Steps++
	s := m.adamStepAt(rate, decay)
	t.share(rowCount, func(w *worker, row int) { t.descend(w, row, s.scaledFor(row)) })

	var mean tally
	for _, part := range tallies {
		mean.loss, mean.squaredSlope = mean.loss+part.loss/batchSize, mean.squaredSlope+part.squaredSlope/batchSize
	}
	m.Slope = max(float32(math.Sqrt(mean.squaredSlope)), 1e-6)
	return mean.loss
}

// descend has w move one row of weights against all the workers' gradients.
func (t *trainer) descend(w *worker, row int, s adamStep) {
	gradient := &t.workers[0].gradient[row]
	for _, other := range t.workers[1:] {
		for i, part := range &other.gradient[row] {
			gradient[i] += part
		}
		other.gradient[row] = totals{}
	}
	if row < firstOutputRow {
		w.descend(&t.model.Rows[row], gradient, &t.net.Input[row], &s)
		w.pack(&t.net.packed[row], &t.net.Input[row])
		return
	}
	w.descend(&t.model.Rows[row], gradient, &w.spare, &s) // these weights do not fit in bytes
	t.model.roundRow(&t.net.Network, row)
}

// share has the workers do so many jobs, each taking the next when it is free.
func (t *trainer) share(jobs int, do func(w *worker, job int)) {
	var taken atomic.Int64
	var group sync.WaitGroup
	for _, w := range t.workers {
		group.Go(func() {
			for job := int(taken.Add(1)); job <= jobs; job = int(taken.Add(1)) {
				do(w, job-1)
			}
		})
	}
	group.Wait()
}

// test returns the mean loss on samples.
func (t *trainer) test(samples []dataset.Sample) (mean float64) {
	for i := range samples {
		loss, _ := lossOf(t.workers[0].evaluate(t.net, &samples[i]), samples[i].Score())
		mean += float64(loss) / float64(len(samples))
	}
	return mean
}
