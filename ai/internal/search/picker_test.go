package search

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tabiya/tabiya/chess"
)

func TestPickerGivesEveryLegalMoveOnce(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	s := New(1 << 12)
	s.pos = chess.Start()
	f := &s.frames[1]
	var stale []chess.Move // hints from other positions, which may or may not fit
	for range 2000 {
		want := s.pos.Moves()
		if len(want) == 0 || rng.IntN(40) == 0 {
			s.pos = chess.MustParseFEN(kiwipete)
			want = s.pos.Moves()
		}
		stale = append(stale[max(len(stale)-60, 0):], want...)
		f.killer = stale[rng.IntN(len(stale))]
		f.entry.move = stale[rng.IntN(len(stale))]
		s.startMoves(f, false)
		var got []chess.Move
		for m := s.nextMove(f); m != chess.NoMove; m = s.nextMove(f) {
			got = append(got, m)
		}
		slices.Sort(want)
		slices.Sort(got)
		if !slices.Equal(got, want) {
			t.Fatalf("%s: got %v, want %v", s.pos.FEN(), got, want)
		}
		s.pos.Make(want[rng.IntN(len(want))])
	}
}
