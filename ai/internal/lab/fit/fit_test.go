package fit

import (
	"context"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"github.com/tabiya/tabiya/ai/internal/choice"
)

func TestTheVectorKernelsMatchThePlainOnes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	numbers := func(n int) (all []float32) {
		for range n {
			all = append(all, float32(random.IntN(64)-32)) // small integers, so that sums are exact
		}
		return all
	}
	rows, scales := []uint16{4, 0, 4, 2}, numbers(4)
	vector, matrix := numbers(3*chunk), numbers(5*3*chunk)
	plainVector, plainMatrix := slices.Clone(vector), slices.Clone(matrix)
	scatter(vector, matrix, rows, scales)
	gather(vector, matrix, rows, scales)
	scatterPlain(plainVector, plainMatrix, rows, scales)
	gatherPlain(plainVector, plainMatrix, rows, scales)
	if !slices.Equal(vector, plainVector) || !slices.Equal(matrix, plainMatrix) {
		t.Error("the kernels differ")
	}
}

// riddle has no answer that suits both contexts, so it takes more than a sum to learn.
func riddle(context uint16) choice.Question {
	return choice.Question{Context: []uint16{context}, Options: []choice.Option{{Rows: []uint16{2}}, {Rows: []uint16{3}}, {Prior: -choice.Nat}}}
}

func riddlePlan(t *testing.T, shape choice.Shape) Plan {
	t.Helper()
	var shard Shard
	for i := range 1000 {
		chosen := i % 2
		if i%10 < 2 {
			chosen = 2
		}
		shard.Add(Example{riddle(uint16(i % 2)), chosen})
	}
	path := filepath.Join(t.TempDir(), "shard")
	if err := shard.Save(path); err != nil {
		t.Fatal(err)
	}
	return Plan{Shape: shape, Shards: []string{path}, Epochs: 10, Batch: 50, Rate: 0.02, Checkpoint: path + ".checkpoint", Progress: func(_, _ float64) {}}
}

func TestTheIntegerNetworkLearnsTheOdds(t *testing.T) {
	for _, shape := range []choice.Shape{{Rows: 4, Width: 32, Products: 32}, {Rows: 4, Width: 32}, {Rows: 4, Width: 64, Products: 32, Hidden: 32}} {
		network, err := Fit(t.Context(), riddlePlan(t, shape))
		if err != nil {
			t.Fatal(err)
		}
		for context := range 2 {
			logits := network.Logits(riddle(uint16(context)))
			choice.Normalize(logits)
			if got := float64(logits[context].Weight()) / choice.Certain; math.Abs(got-0.8) > 0.05 {
				t.Errorf("%+v gives the usual answer %.2f, want 0.8", shape, got)
			}
		}
	}
}

func TestAStoppedFitResumes(t *testing.T) {
	shape := choice.Shape{Rows: 4, Width: 32, Products: 8, Hidden: 32}
	whole, err := Fit(t.Context(), riddlePlan(t, shape))
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	plan, rounds := riddlePlan(t, shape), 0
	plan.Progress = func(done, _ float64) {
		rounds++
		if done >= 0.5 {
			stop()
		}
	}
	if _, err := Fit(ctx, plan); err == nil {
		t.Fatal("it did not stop")
	}
	resumed, err := Fit(t.Context(), plan)
	if err != nil || rounds != plan.Epochs || !slices.Equal(resumed.Encode(), whole.Encode()) {
		t.Errorf("after %d rounds in all it came to other weights; error %v", rounds, err)
	}
}
