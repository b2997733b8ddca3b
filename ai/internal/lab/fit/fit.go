// Package fit trains a [choice.Network] on examples of what people chose.
package fit

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/tabiya/tabiya/ai/internal/choice"
)

// A Plan says what to fit, and how.
type Plan struct {
	Shape      choice.Shape
	Shards     []string // the files of examples
	Epochs     int
	Batch      int
	Rate       float64 // at its peak
	Decay      float64 // of the weights, as in AdamW
	Checkpoint string  // the file that lets a killed run resume

	Progress func(done, crossEntropy float64)
}

// shardsAtOnce is how many shards are shuffled together, in one round of training.
const shardsAtOnce = 8

// Check returns an error for a shape that cannot be fitted.
func Check(s choice.Shape) error {
	if s.Width%chunk != 0 || s.Hidden%chunk != 0 || s.Width <= 0 || s.Hidden < 0 || max(s.Width, s.Hidden) > choice.MaxWidth {
		return fmt.Errorf("a layer's width must be a multiple of %d, up to %d", chunk, choice.MaxWidth)
	}
	if s.Products < 0 || s.Products > s.Width {
		return fmt.Errorf("%d columns of %d cannot be multiplied", s.Products, s.Width)
	}
	return nil
}

// Fit trains a network by AdamW. The rate rises over the first 2% and falls in a line to nothing.
func Fit(ctx context.Context, plan Plan) (*choice.Network, error) {
	if err := Check(plan.Shape); err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(1, 0))
	var rounds [][]string
	for range plan.Epochs {
		order := slices.Clone(plan.Shards)
		shuffle(order, random)
		rounds = slices.AppendSeq(rounds, slices.Chunk(order, shardsAtOnce))
	}
	t := &trainer{Plan: plan, model: newModel(plan.Shape, random)}
	t.momentum, t.variance = newLayers(plan.Shape).all, newLayers(plan.Shape).all
	if err := t.resume(); err != nil {
		return nil, err
	}
	for round := int(t.roundsDone[0]); round < len(rounds); round++ {
		examples, err := t.load(rounds[round])
		if err = errors.Join(err, ctx.Err()); err != nil {
			return nil, err
		}
		loss := t.train(examples, round, len(rounds))
		t.roundsDone[0]++
		if err := writeWhole(plan.Checkpoint, slices.Concat(t.state()...)); err != nil {
			return nil, err
		}
		plan.Progress(float64(round+1)/float64(len(rounds)), loss)
	}
	return t.model.network(), nil
}

type trainer struct {
	Plan
	model              *model
	momentum, variance []float32
	roundsDone, steps  [1]float32
	shards             [shardsAtOnce]Shard
}

// state is the memory that a checkpoint holds.
func (t *trainer) state() [][]byte {
	return [][]byte{asBytes(t.roundsDone[:]), asBytes(t.steps[:]), asBytes(t.model.weights.all), asBytes(t.momentum), asBytes(t.variance)}
}

func (t *trainer) resume() error {
	data, err := os.ReadFile(t.Checkpoint)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil && len(data) != len(slices.Concat(t.state()...)) {
		err = fmt.Errorf("%s is the checkpoint of another shape: delete it", t.Checkpoint)
	}
	for _, part := range t.state() {
		data = data[copy(part, data):]
	}
	return err
}

func (t *trainer) load(paths []string) (examples []Shard, err error) {
	for i, path := range paths {
		if err := t.shards[i].load(path); err != nil {
			return nil, err
		}
		examples = t.shards[i].split(examples)
	}
	return examples, nil
}

// train goes once through the examples, and returns their mean cross-entropy.
func (t *trainer) train(examples []Shard, round, rounds int) float64 {
	random := rand.New(rand.NewPCG(2, uint64(round)))
	shuffle(examples, random)
	var e Example
	loss, seen := 0.0, 0
	for batch := range slices.Chunk(examples, t.Batch) {
		t.model.transpose()
		for _, packed := range batch {
			packed.unpack(&e)
			loss += t.model.learn(e, random)
		}
		seen += len(batch)
		done := (float64(round) + float64(seen)/float64(len(examples))) / float64(rounds)
		t.step(t.Rate * min(done/0.02, 1-done))
	}
	return loss / float64(max(seen, 1))
}

func (t *trainer) step(rate float64) {
	const beta1, beta2, epsilon = 0.9, 0.998, 0.02 // gradients are sums over a batch, not means
	const tiny = 1e-12                             // keeps numbers from becoming denormal, and slow
	t.steps[0]++
	stride := float32(rate * math.Sqrt(1-math.Pow(beta2, float64(t.steps[0]))))
	keep := float32(1 - rate*t.Decay)
	weights := t.model.weights.all
	gradient, momentum, variance := t.model.gradient.all[:len(weights)], t.momentum[:len(weights)], t.variance[:len(weights)]
	limit := float32(127.0 / choice.TableOne)
	for i, g := range gradient {
		if i == len(t.model.weights.table) {
			limit = 127.0 / choice.DenseOne
		}
		g += tiny
		momentum[i] = beta1*momentum[i] + (1-beta1)*g
		variance[i] = beta2*variance[i] + (1-beta2)*g*g
		weight := keep*weights[i] - stride*momentum[i]/(float32(math.Sqrt(float64(variance[i])))+epsilon)
		if weight > limit || weight < -limit {
			weight = min(max(weight, -limit), limit)
		}
		weights[i] = weight
	}
	clear(gradient)
}

func shuffle[T any](items []T, random *rand.Rand) {
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
}
