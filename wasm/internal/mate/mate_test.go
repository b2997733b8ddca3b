package mate

import (
	"testing"

	"github.com/tabiya/tabiya/chess"
)

func TestProof(t *testing.T) {
	for _, c := range []struct {
		name, fen    string
		moves, plies int
	}{
		{"a ladder", "8/6k1/R7/1R6/8/8/8/K7 b - - 0 1", 1, 0},
		{"the last rung", "6k1/R7/1R6/8/8/8/8/K7 b - - 0 1", 1, 2},
		{"a quicker mate than was asked for", "6k1/R7/1R6/8/8/8/8/K7 b - - 0 1", 3, 2},
		{"stalemate", "7k/5Q2/8/8/8/8/8/K7 b - - 0 1", 2, 0},
		{"a proof of many steps", "r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq - 0 1", 3, 0},
		{"the longer of two defences", "4r1k1/6pp/7N/3Q4/8/8/6PP/6K1 b - - 0 1", 2, 4},
	} {
		pos := chess.MustParseFEN(c.fen)
		proof := Within(pos, c.moves)
		line, done := proof.Step()
		for !done {
			line, done = proof.Step()
		}
		for _, move := range line {
			pos.Make(move)
		}
		if len(line) != c.plies || pos.IsCheckmate() != (c.plies > 0) || proof.Steps() == mostSteps {
			t.Errorf("%s: the line is %v after %d steps, want %d plies", c.name, line, proof.Steps(), c.plies)
		}
	}
}

func TestProofGivesUp(t *testing.T) {
	proof := Within(chess.Start(), 8)
	for line, done := proof.Step(); !done; line, done = proof.Step() {
		if line != nil || proof.Steps() > mostSteps {
			t.Fatalf("after %d steps the line is %v", proof.Steps(), line)
		}
	}
}
