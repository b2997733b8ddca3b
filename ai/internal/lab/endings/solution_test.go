package endings

import (
	"math/rand/v2"
	"testing"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
)

// These are the known lengths of the longest mates.
func TestLongestMates(t *testing.T) {
	for name, want := range map[string]int{"KQK": 10, "KRK": 16, "KPK": 28} {
		if got := len(Solve(Basic[name]).lost) - 1; got != want {
			t.Errorf("%s takes up to %d moves, want %d", name, got, want)
		}
	}
}

// The engine has a solution of its own, which is much quicker and less plain.
func TestTheEngineKnowsBishopAndKnight(t *testing.T) {
	if testing.Short() {
		t.Skip("the plain solution takes seconds")
	}
	s, rng := Solve(Basic["KBNK"]), rand.New(rand.NewPCG(1, 2))
	if got := len(s.lost) - 1; got != 33 {
		t.Errorf("it takes up to %d moves, want 33", got)
	}
	var engine ai.Engine
	for range 200 {
		pos := s.RandomWin(rng)
		result, err := engine.Search(t.Context(), ai.Request{Start: pos, Nodes: 1, Lines: chess.MaxMoves})
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range result.Lines {
			next := pos.After(line.Moves[0])
			moves, won := s.MateIn(&next)
			if won && (line.Mate != moves+1 || len(line.Moves) != 2*moves+1) || !won && line.Mate != 0 {
				t.Fatalf("%s: got %+v, want %d more moves, %v", pos.FEN(), line, moves, won)
			}
		}
	}
}
