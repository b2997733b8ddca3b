package nnue

import (
	"math/rand/v2"
	"testing"
)

func randomVector(rng *rand.Rand, limit int) (v Vector) {
	for i := range v {
		v[i] = int16(rng.IntN(2*limit+1) - limit)
	}
	return v
}

func TestKernelsMatchThePlainOnes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for round := range 300 {
		limit := []int{100, 400, 32767}[round%3] // the last overflows
		a, b, c, d := randomVector(rng, limit), randomVector(rng, limit), randomVector(rng, limit), randomVector(rng, limit)
		var got, want Vector
		addSub(&got, &a, &b, &c)
		if addSubPlain(&want, &a, &b, &c); got != want {
			t.Fatalf("%s addSub differs with numbers up to %d", Kernel(), limit)
		}
		addSubSub(&got, &got, &b, &c, &d)
		if addSubSubPlain(&want, &want, &b, &c, &d); got != want {
			t.Fatalf("%s addSubSub differs with numbers up to %d", Kernel(), limit)
		}
		weights := [2]Vector{c, d}
		if got, want := activate(&a, &b, &weights), activatePlain(&a, &b, &weights); got != want {
			t.Fatalf("%s activate = %d, want %d", Kernel(), got, want)
		}
	}
}

func BenchmarkMove(b *testing.B) {
	net := Default()
	var sums [2]Vector
	for b.Loop() {
		addSub(&sums[0], &net.HiddenBias, &net.Input[8], &net.Input[16])
		addSub(&sums[1], &net.HiddenBias, &net.Input[400], &net.Input[408])
		activate(&sums[0], &sums[1], &net.Output[0])
	}
}
