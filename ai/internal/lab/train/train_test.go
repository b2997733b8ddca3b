package train

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"path/filepath"
	"testing"

	"github.com/tabiya/tabiya/ai/internal/lab/dataset"
	"github.com/tabiya/tabiya/ai/internal/nnue"
	"github.com/tabiya/tabiya/chess"
)

// pawnLead is the lesson to be learnt: 100 for each man more than the opponent has.
func pawnLead(pos *chess.Position) int {
	return 100 * (pos.ByColor(pos.Turn()).Count() - pos.ByColor(pos.Turn().Other()).Count())
}

func randomPositions(rng *rand.Rand, count int) []chess.Position {
	positions := []chess.Position{chess.Start()}
	for len(positions) < count {
		pos := positions[len(positions)-1]
		if moves := pos.Moves(); len(moves) > 0 && len(positions)%100 != 0 {
			positions = append(positions, pos.After(moves[rng.IntN(len(moves))]))
		} else {
			positions = append(positions, chess.Start())
		}
	}
	return positions
}

func lesson(count int) (samples []dataset.Sample) {
	for _, pos := range randomPositions(rand.New(rand.NewPCG(3, 4)), count) {
		samples = append(samples, dataset.NewSample(&pos, pawnLead(&pos)))
	}
	return samples
}

// clippingNetwork has neurons that are clipped at either end, and some that are not.
func clippingNetwork() *network {
	net := randomNetwork(rand.New(rand.NewPCG(1, 2)))
	for i := range nnue.Width / 4 {
		net.Input[nnue.Bias][4*i] = 110
	}
	return newNetwork(net)
}

// exactGradient works the gradient out in real numbers, in the worker's units.
func exactGradient(net *network, samples []dataset.Sample, usualSlope float32) *[rowCount][nnue.Width]float64 {
	gradient, w := new([rowCount][nnue.Width]float64), &worker{kernels: fastest()}
	for i := range samples {
		_, slope := lossOf(w.evaluate(net, &samples[i]), samples[i].Score())
		scaled, output := float64(slope/usualSlope)*typicalSlope, nnue.OutputFor(w.pieces)
		gradient[outputBiasRow][output] += scaled
		for side := range w.sums {
			for n, sum := range w.sums[side] {
				x := float64(min(max(sum, 0), nnue.HiddenOne))
				gradient[firstOutputRow+2*output+side][n] += scaled * x * x / (1 << (15 + outputShift))
				for _, input := range w.inputs[side][:w.pieces+1] {
					if sum < nnue.HiddenOne {
						gradient[input][n] += scaled * x * float64(net.Output[output][side][n]) / (1 << (15 + inputShift))
					}
				}
			}
		}
	}
	return gradient
}

func TestRoundingBarelyChangesTheGradient(t *testing.T) {
	net, w := clippingNetwork(), &worker{kernels: fastest()}
	copy(w.chunk[:], lesson(chunkSize))
	w.learn(net, firstSlope)
	want := exactGradient(net, w.chunk[:], firstSlope)
	for _, layer := range [][2]int{{0, firstOutputRow}, {firstOutputRow, outputBiasRow}, {outputBiasRow, rowCount}} {
		var miss, size float64
		for row := layer[0]; row < layer[1]; row++ {
			for i, got := range &w.gradient[row] {
				exact := want[row][i]
				miss, size = miss+(float64(got)-exact)*(float64(got)-exact), size+exact*exact
			}
		}
		if !(miss < size/400) {
			t.Errorf("rows %v: the gradient is out by %g in %g", layer, math.Sqrt(miss), math.Sqrt(size))
		}
	}
}

func TestTheSlopeIsThatOfTheLoss(t *testing.T) {
	for guess := -1500; guess <= 1500; guess += 250 {
		above, _ := lossOf(guess+5, 100)
		below, _ := lossOf(guess-5, 100)
		_, slope := lossOf(guess, 100)
		if want := (above - below) / 10 * 2 * sigmoidScale; math.Abs(float64(slope/want-1)) > 0.01 {
			t.Errorf("at %d the slope is %g, want %g", guess, slope, want)
		}
	}
}

func TestKernelsMatchThePlainOnes(t *testing.T) {
	var workers [2]*worker
	var rows [2]parameters
	for i, k := range []kernels{plain, fastest()} {
		workers[i] = &worker{kernels: k}
		copy(workers[i].chunk[:], lesson(chunkSize))
		workers[i].learn(clippingNetwork(), firstSlope/30) // so that some slopes are cut short
	}
	if workers[0].gradient != workers[1].gradient {
		t.Fatal("the gradients differ")
	}
	s := (&model{Steps: 1, Slope: 1}).adamStepAt(0.4, 0.1).scaledFor(0)
	for i, w := range workers {
		for row := nnue.Bias; row < outputBiasRow; row++ {
			w.descend(&rows[i], &w.gradient[row], &w.spare, &s)
		}
	}
	for i, want := range rows[0].Weights {
		got, rounded := rows[1].Weights[i], workers[1].spare[i]
		if math.Abs(float64(got-want)) > 0.01 || int16(rounded) != round(got) || workers[1].gradient[nnue.Bias][i] != 0 {
			t.Fatalf("weight %d is %g, rounded to %d, and should be %g", i, got, rounded, want)
		}
	}
}

func TestADeckDealsEverySampleOnceARound(t *testing.T) {
	samples := lesson(600)
	hand, counts := make([]dataset.Sample, 50), map[dataset.Sample]int{}
	for i := range samples {
		counts[samples[i]]++
	}
	for i := range uint64(len(samples) / len(hand)) {
		newDeck(samples).deal(hand, 1<<62+i*uint64(len(hand)))
		for _, s := range hand {
			if counts[s]--; counts[s] < 0 {
				t.Fatal("a sample was dealt too often")
			}
		}
	}
}

func quickPlan(t *testing.T, steps int64) Plan {
	t.Helper()
	if testing.Short() {
		t.Skip("training is slow without its vector kernels")
	}
	checkpoint := filepath.Join(t.TempDir(), "checkpoint")
	return Plan{Visits: steps * batchSize, Rate: 0.005, Workers: 2, Checkpoint: checkpoint, Progress: func(int64, float64, float64) {}}
}

func TestNeitherWorkersNorAnInterruptionChangeTheResult(t *testing.T) {
	plan, samples := quickPlan(t, 3), lesson(2*batchSize)
	want, err := plan.Run(t.Context(), samples)
	if err != nil {
		t.Fatal(err)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	plan, steps := quickPlan(t, 3), 0
	plan.Workers, plan.Progress = 1, func(int64, float64, float64) { steps++; interrupt() }
	if _, err := plan.Run(ctx, samples); !errors.Is(err, context.Canceled) {
		t.Fatalf("an interrupted run gave %v", err)
	}
	if got, err := plan.Run(t.Context(), samples); err != nil || *got != *want || steps != 3 {
		t.Errorf("after %d steps in all, the network differs: %v", steps, err)
	}
}

func TestTheEngineReadsWhatWasLearnt(t *testing.T) {
	net, err := quickPlan(t, 20).Run(t.Context(), lesson(2*batchSize))
	if err != nil {
		t.Fatal(err)
	}
	var miss, size float64
	e := nnue.NewEvaluator(net)
	for _, pos := range randomPositions(rand.New(rand.NewPCG(5, 6)), 2000) {
		e.Reset()
		miss, size = miss+math.Abs(float64(e.Evaluate(&pos)-pawnLead(&pos))), size+math.Abs(float64(pawnLead(&pos)))
	}
	if miss > size/2 {
		t.Errorf("on new positions it is out by %g in %g", miss, size)
	}
}
