package nnue

import (
	"math/rand/v2"
	"testing"

	"github.com/tabiya/tabiya/chess"
)

// evaluateSlowly is the network as the package comment describes it.
func evaluateSlowly(net *Network, pos *chess.Position) int {
	output, total := OutputFor(pos.Occupied().Count()), int64(0)
	for i, side := range []chess.Color{pos.Turn(), pos.Turn().Other()} {
		view := ViewOf(side, pos.King(side))
		for n := range Width {
			sum := int64(net.Input[Bias][n])
			for sq := range pos.Occupied().All() {
				sum += int64(net.Input[view.Input(pos.At(sq), sq)][n])
			}
			sum = min(max(sum, 0), HiddenOne)
			total += sum * sum * int64(net.Output[output][i][n])
		}
	}
	return int(total*Centipawns/(HiddenOne*HiddenOne*OutputOne)) + int(net.OutputBias[output])
}

func TestEvaluatorFollowsEveryKindOfMove(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	e := NewEvaluator(Default())
	var walk func(pos chess.Position, depth int)
	walk = func(pos chess.Position, depth int) {
		// Skipping positions leaves the evaluator several moves to catch up on.
		if rng.IntN(3) == 0 {
			if got, want := e.Evaluate(&pos), evaluateSlowly(Default(), &pos); got != want {
				t.Fatalf("%s: got %d, want %d", pos.FEN(), got, want)
			}
		}
		moves := pos.Moves()
		for _, m := range moves {
			special := m.IsCastling() || m.IsEnPassant() || m.Promotion() == chess.Knight
			if depth > 0 && (special || rng.IntN(len(moves)) < 2) {
				e.Push(&pos, m)
				walk(pos.After(m), depth-1)
				e.Pop()
			}
		}
	}
	for _, fen := range []string{
		"r3k2r/1P3ppp/8/3pP3/8/8/PPP3p1/R3K2R w KQkq d6 0 1",
		"1r2k1r1/pppppppp/8/8/8/8/PPPPPPPP/1R2K1R1 w GBgb - 0 1",
		"8/2p5/3k4/1P6/4p3/8/3PK3/8 b - - 0 1",
	} {
		e.Reset()
		walk(chess.MustParseFEN(fen), 5)
	}
}

func TestEvaluationIsSymmetric(t *testing.T) {
	var scores []int
	for _, fen := range []string{
		"6k1/5ppp/2n5/8/3P4/1B6/PP6/2KR4 w - - 0 1",
		"1k6/ppp5/5n2/8/4P3/6B1/6PP/4RK2 w - - 0 1", // left for right
		"2kr4/pp6/1b6/3p4/8/2N5/5PPP/6K1 b - - 0 1", // Black for White
	} {
		pos := chess.MustParseFEN(fen)
		scores = append(scores, NewEvaluator(Default()).Evaluate(&pos))
	}
	if scores[0] < 300 || scores[1] != scores[0] || scores[2] != scores[0] {
		t.Errorf("a rook up, three ways round: %v", scores)
	}
}
