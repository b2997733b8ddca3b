package search

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tabiya/tabiya/chess"
)

func TestARepetitionIsSeenAMoveAhead(t *testing.T) {
	s, rng, found := New(1<<10), rand.New(rand.NewPCG(1, 2)), 0
	for range 300 {
		f := s.prepare(taskAfter(t, "kn6/pp6/8/8/8/8/PP2P3/K1RN4 w - - 0 1", "", Limits{}))
		var seen []uint64
		for moves := s.pos.Moves(); len(moves) > 0 && f.ply < 14; moves = s.pos.Moves() {
			want := slices.ContainsFunc(moves, func(m chess.Move) bool {
				next := s.pos.After(m)
				return slices.Contains(seen, next.Hash())
			})
			if got := s.canRepeat(f); got != want {
				t.Fatalf("%s at ply %d: got %v", s.pos.FEN(), f.ply, got)
			}
			found += oneIf(want)
			s.play(f, moves[rng.IntN(len(moves))])
			f, seen = f.child, append(seen, s.pos.Hash())
		}
	}
	if found < 50 {
		t.Errorf("only %d repetitions came up", found)
	}
}
