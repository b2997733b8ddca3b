package calibrate

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/tabiya/tabiya/ai/internal/human"
)

const (
	learningRate = 0.04
	// decay and dropout keep a few hundred games from being learnt by heart.
	decay   = 0.003
	dropout = 0.1
	// One example in this many is shown without the moves that led to it, as a bare FEN is.
	forgetEvery = 8
	// negligible is the probability below which a move is not worth a backward pass.
	negligible = 0.003
)

// An example is a choice among moves, each given as the model's rows.
type example struct {
	moves  [][]uint16
	chosen int
	tilt   float32
}

func newExample(d Decision, forget bool) example {
	if forget {
		d.Situation = human.Situation{Position: d.Position}
	}
	moves := d.Position.Moves()
	rows := slices.Clone(human.Describe(&d.Situation, moves))
	return example{
		moves:  slices.Collect(slices.Chunk(rows, len(rows)/len(moves))),
		chosen: slices.Index(moves, d.Played),
		tilt:   human.Tilt(d.Rating),
	}
}

// Fit learns to predict the decisions, and returns weights for [human.NewModel].
// After each epoch it reports the mean surprise at a person's move, in nats.
func Fit(ctx context.Context, decisions []Decision, epochs int, progress func(epoch int, surprise float64)) ([]byte, error) {
	examples := make([]example, len(decisions))
	for i, d := range decisions {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		examples[i] = newExample(d, i%forgetEvery == 0)
	}
	f := newFitter()
	for epoch := range epochs {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		f.rate = learningRate * float64(epochs-epoch) / float64(epochs)
		surprise := 0.0
		for _, i := range f.random.Perm(len(examples)) {
			surprise += f.learn(examples[i])
		}
		progress(epoch+1, surprise/float64(len(examples)))
	}
	return f.quantise(), nil
}

type row [human.Width]float32

func (r *row) addScaled(other *row, scale float32) {
	for i := 0; i < len(r); i += 4 {
		r[i] += other[i] * scale
		r[i+1] += other[i+1] * scale
		r[i+2] += other[i+2] * scale
		r[i+3] += other[i+3] * scale
	}
}

// A fitter is the model in floating point, descending the gradient of a softmax
// over the legal moves. Each row has its own step size, as in AdaGrad, since some
// traits are a thousand times as common as others.
type fitter struct {
	weights, gradient []row
	energy            []float64 // each row's sum of squared gradients
	extra             int       // the first row after the traits'
	rate              float64
	random            *rand.Rand

	touched []bool
	hidden  []row
	odds    []float64
}

func newFitter() *fitter {
	extra := human.TraitRows()
	size := extra + human.ExtraRows
	f := &fitter{
		weights: make([]row, size), gradient: make([]row, size),
		energy: make([]float64, size), touched: make([]bool, size),
		extra: extra, random: rand.New(rand.NewPCG(1, 1)),
	}
	for i := range human.Width {
		for r := range extra {
			f.weights[r][i] = float32(f.random.NormFloat64()*0.03 + 0.01)
		}
		f.weights[extra+human.OutputRow][i] = float32(i%2) - 0.5
	}
	return f
}

// learn takes one step on one example, and returns its surprise beforehand.
func (f *fitter) learn(e example) float64 {
	var kept row
	output := f.weights[f.extra+human.OutputRow]
	output.addScaled(&f.weights[f.extra+human.OutputTiltRow], e.tilt)
	for i := range output {
		if f.random.Float32() >= dropout {
			kept[i] = 1 / (1 - dropout)
		}
		output[i] *= kept[i]
	}
	total := f.forward(e, &output)
	// The chosen move gains just what the others lose. Otherwise every appeal would
	// drift upwards together, which the softmax does nothing to stop.
	var misplaced float32
	for m := range e.moves {
		if share := float32(f.odds[m] / total); m != e.chosen && share >= negligible {
			f.backward(e, m, &output, &kept, share)
			misplaced += share
		}
	}
	f.backward(e, e.chosen, &output, &kept, -misplaced)
	f.descend()
	return -math.Log(f.odds[e.chosen] / total)
}

// backward adds one move's part of the gradient, given by how much it was overrated.
func (f *fitter) backward(e example, m int, output, kept *row, excess float32) {
	var intoHidden, intoOutput row
	for i, h := range f.hidden[m] {
		if h > 0 {
			intoHidden[i], intoOutput[i] = output[i], h*kept[i]
		}
	}
	for _, r := range e.moves[m] {
		f.blame(int(r), &intoHidden, excess)
	}
	f.blame(f.extra+human.HiddenTiltRow, &intoHidden, excess*e.tilt)
	f.blame(f.extra+human.OutputRow, &intoOutput, excess)
	f.blame(f.extra+human.OutputTiltRow, &intoOutput, excess*e.tilt)
}

// forward fills in every move's hidden layer and odds, and returns the sum of the odds.
func (f *fitter) forward(e example, output *row) (total float64) {
	f.hidden, f.odds = f.hidden[:0], f.odds[:0]
	for _, rows := range e.moves {
		var hidden row
		hidden.addScaled(&f.weights[f.extra+human.HiddenTiltRow], e.tilt)
		for _, r := range rows {
			hidden.addScaled(&f.weights[r], 1)
		}
		var appeal float32
		for i, h := range hidden {
			if h > 0 {
				appeal += h * output[i]
			}
		}
		odds := math.Exp(float64(appeal))
		f.hidden, f.odds, total = append(f.hidden, hidden), append(f.odds, odds), total+odds
	}
	return total
}

func (f *fitter) blame(r int, direction *row, amount float32) {
	f.gradient[r].addScaled(direction, amount)
	f.touched[r] = true
}

func (f *fitter) descend() {
	const limit = float32(math.MaxInt8) / human.Unit
	for r, touched := range f.touched {
		if !touched {
			continue
		}
		gradient, weights := &f.gradient[r], &f.weights[r]
		gradient.addScaled(weights, decay)
		var energy float32
		for _, g := range gradient {
			energy += g * g
		}
		f.energy[r] += float64(energy) / human.Width
		step := float32(f.rate / math.Sqrt(f.energy[r]+1))
		for i, g := range gradient {
			if weights[i] -= g * step; weights[i] > limit || weights[i] < -limit {
				weights[i] = min(max(weights[i], -limit), limit)
			}
		}
		*gradient, f.touched[r] = row{}, false
	}
}

func (f *fitter) quantise() []byte {
	var weights []byte
	for r, values := range f.weights {
		if f.energy[r] == 0 {
			values = row{} // never seen, so still the noise it began as
		}
		for _, w := range values {
			weights = append(weights, byte(int8(math.Round(float64(w*human.Unit)))))
		}
	}
	return weights
}

// Foresight is the share of decisions in which the model's first idea was the person's move.
func Foresight(model human.Model, decisions []Decision) float64 {
	hits := 0
	for _, d := range decisions {
		if model.Ideas(&d.Situation, d.Position.Moves(), d.Rating)[0].Move == d.Played {
			hits++
		}
	}
	return float64(hits) / float64(len(decisions))
}
