package search

import (
	"testing"

	"github.com/tabiya/tabiya/chess"
)

func TestBishopAndKnightAreLookedUp(t *testing.T) {
	for fen, want := range map[string]int{
		"7k/8/6KN/8/8/8/8/2B5 w - - 0 1":   1,
		"7k/8/6KN/8/8/8/8/2B5 w - - 99 80": 1,
		"2b5/8/8/8/8/6kn/8/7K b - - 0 1":   1, // for Black
		"1k6/8/BK6/8/8/8/8/7N b - - 0 1":   -5,
		"8/8/8/4k3/8/8/8/KBN5 w - - 0 1":   30,
		"8/8/8/4k3/8/8/8/KBN5 w - - 60 80": 0, // too late
		"8/8/8/8/8/8/3k4/KBN5 b - - 0 1":   0, // the knight is lost
		"8/8/8/4k3/8/8/8/KBn5 w - - 0 1":   0,
	} {
		task := taskAfter(t, fen, "", Limits{})
		result, ok := lookUp(&task)
		if ok != (want != 0) || ok && result.Lines[0].Score.MateIn() != want {
			t.Errorf("%s: got %+v, want mate in %d", fen, result, want)
		}
	}
}

func TestSolvingGoesOnFromWhereItPaused(t *testing.T) {
	var k kbnkSolution
	asked, pauses := 0, 0
	for !k.solve(func() bool { asked++; return asked%10 == 0 }) {
		pauses++
	}
	pos := chess.MustParseFEN("1k6/8/BK6/8/8/8/8/7N b - - 0 1")
	if got := k.mateIn(&pos); got != 5 || pauses != 3 {
		t.Errorf("mate in %d after %d pauses, want 5 after 3", got, pauses)
	}
}
