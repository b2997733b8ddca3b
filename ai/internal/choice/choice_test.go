package choice

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestWeightAndLog(t *testing.T) {
	for l := Logit(0); l > -12*Nat; l -= 37 {
		want := math.Exp(float64(l) / float64(Nat))
		if got := float64(l.Weight()) / Certain; math.Abs(got/want-1) > 0.01 || Log(l.Weight()) != l {
			t.Fatalf("logit %d has weight %g, want %g, and comes back as %d", l, got, want, Log(l.Weight()))
		}
	}
	if got := Logit(math.MinInt32).Weight(); got < 1 || got > 5 {
		t.Errorf("the least logit has weight %d", got)
	}
}

func TestNormalizeAndDraw(t *testing.T) {
	logits := []Logit{5 * Nat, 4 * Nat, -30 * Nat}
	Normalize(logits)
	random, counts := rand.New(rand.NewPCG(1, 2)), [3]float64{}
	for range 10_000 {
		counts[Draw(logits, random)] += 1e-4
	}
	for i, want := range []float64{0.731, 0.269, 0} {
		if weight := float64(logits[i].Weight()) / Certain; math.Abs(weight-want) > 0.005 || math.Abs(counts[i]-want) > 0.015 {
			t.Errorf("option %d has weight %.3f and was drawn %.3f of the time, want %.3f", i, weight, counts[i], want)
		}
	}
}

func TestLanesHoldTheLargestSums(t *testing.T) {
	n := New(Shape{Rows: 1, Width: 4}, []int8{127, -128, 1, -1, 0, 0, 0, 0})
	got := make([]int32, 4)
	n.sum(got, make([]uint16, 256))
	if want := []int32{127 * 256, -128 * 256, 256, -256}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFiles(t *testing.T) {
	data := New(Shape{Rows: 1, Width: 4, Products: 2}, []int8{1, -2, 3, -4, 5, -6, 7, -8}).Encode()
	if n, err := Decode(data); err != nil || !slices.Equal(n.Encode(), data) {
		t.Errorf("the network did not come back: %v", err)
	}
	for size := range data {
		if _, err := Decode(data[:size]); err == nil {
			t.Errorf("its first %d bytes were accepted", size)
		}
	}
}
