package match

import (
	"math"
	"slices"
	"testing"

	"github.com/tabiya/tabiya/chess"
)

func TestElo(t *testing.T) {
	// Three points in four is 191 Elo. A pair's standard deviation is 0.177 here.
	tally := Tally{Pairs: [5]int{0, 0, 250, 500, 250}}
	if lead, margin := tally.Elo(); math.Abs(lead-191) > 1 || math.Abs(margin-10.2) > 0.2 {
		t.Errorf("got %.1f ± %.1f", lead, margin)
	}
	sweep := Tally{Pairs: [5]int{4: 10}}
	if lead, margin := sweep.Elo(); !(lead > 400 && lead < 1000 && margin > 0 && margin < 1000) {
		t.Errorf("a sweep gave %.1f ± %.1f", lead, margin)
	}
}

func TestSPRT(t *testing.T) {
	test := SPRT{Low: 0, High: 20}
	ahead, level, young := Tally{Pairs: [5]int{20, 80, 200, 140, 40}}, Tally{Pairs: [5]int{30, 110, 200, 110, 30}}, Tally{Pairs: [5]int{0, 1, 2, 2, 0}}
	if a, l, y := test.Ratio(&ahead), test.Ratio(&level), test.Ratio(&young); a < SPRTBound || l > -SPRTBound || math.Abs(y) > 1 {
		t.Errorf("ahead %.2f, level %.2f, young %.2f", a, l, y)
	}
	if test.Decide(&young) || !test.Decide(&ahead) || !test.Decide(&level) || test.Verdict != "passed" {
		t.Errorf("the first verdict should stand, but it is %q", test.Verdict)
	}
}

func TestVerdictNeedsBothEngines(t *testing.T) {
	for _, c := range []struct {
		scores []int
		want   chess.Result
	}{
		{slices.Repeat([]int{900}, winPlies), chess.WhiteWins},
		{slices.Repeat([]int{-900}, winPlies), chess.BlackWins},
		{slices.Repeat([]int{900, 100}, 40), chess.NoResult},
		{make([]int, drawFrom-1), chess.NoResult},
		{make([]int, drawFrom), chess.Draw},
	} {
		if got := verdict(c.scores); got != c.want {
			t.Errorf("%v: got %v, want %v", c.scores, got, c.want)
		}
	}
}
