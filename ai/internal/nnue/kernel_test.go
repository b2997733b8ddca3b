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

func randomRow(rng *rand.Rand) *Row {
	row := new(Row)
	for i := range row {
		row[i] = int8(rng.Uint32())
	}
	return row
}

func TestKernelsMatchThePlainOnes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for round := range 300 {
		limit := []int{100, 400, 32767}[round%3] // the last overflows
		a, b := randomVector(rng, limit), randomVector(rng, limit)
		add, sub, taken := randomRow(rng), randomRow(rng), randomRow(rng)
		var got, want Vector
		addSub(&got, &a, add, sub)
		addSubPlain(&want, &a, add, sub)
		gotSums := [3]int32{activate(&a, &b), move(&got, &got, taken, add, &b), capture(&got, &got, add, sub, taken, &b)}
		wantSums := [3]int32{activatePlain(&a, &b), movePlain(&want, &want, taken, add, &b), capturePlain(&want, &want, add, sub, taken, &b)}
		if got != want || gotSums != wantSums {
			t.Fatalf("%s differs with numbers up to %d: the sums are %v, want %v", Kernel(), limit, gotSums, wantSums)
		}
	}
}

func BenchmarkMove(b *testing.B) {
	net := Default()
	var before, sums [2]Vector
	for b.Loop() {
		move(&sums[0], &before[0], &net.Input[8], &net.Input[16], &net.Output[0][0])
		move(&sums[1], &before[1], &net.Input[400], &net.Input[408], &net.Output[0][1])
	}
}
