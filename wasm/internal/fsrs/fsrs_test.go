package fsrs

import (
	"fmt"
	"math"
	"os"
	"strings"
	"testing"
)

func TestAgreesWithTSFSRS(t *testing.T) {
	table, err := os.ReadFile("testdata/histories.txt")
	if err != nil {
		t.Fatal(err)
	}
	memories := map[int]Memory{}
	// ts-fsrs rounds to eight places as it goes.
	near := func(got, want float64) bool { return math.Abs(got-want) <= 1e-5*want }
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		var history, days, wantInterval int
		var grade Grade
		var want Memory
		if _, err := fmt.Sscan(line, &history, &days, &grade, &want.Stability, &want.Difficulty, &wantInterval); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		got, interval := memories[history].Review(days, grade)
		if !near(got.Stability, want.Stability) || !near(got.Difficulty, want.Difficulty) || interval != wantInterval {
			t.Errorf("%q: got %v and %d days", line, got, interval)
		}
		memories[history] = got
	}
	if len(memories) != 40 {
		t.Errorf("the table has %d histories, want 40", len(memories))
	}
}

func TestRecallFallsToNineInTenAtTheStability(t *testing.T) {
	if got := (Memory{Stability: 12, Difficulty: 5}).Retrievability(12); math.Abs(got-0.9) > 1e-9 {
		t.Errorf("got %v", got)
	}
}
