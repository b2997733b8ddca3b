package rating

import (
	"math"
	"testing"
	"time"
)

// The worked example in Glickman's "Example of the Glicko-2 system".
func TestGlickmansExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.after(result{Rating{1400, 30, 0}, 1}, result{Rating{1550, 100, 0}, 0}, result{Rating{1700, 300, 0}, 0})
	if math.Abs(got.Value-1464.06) > 0.02 || math.Abs(got.Deviation-151.52) > 0.01 || math.Abs(got.Volatility-0.059996) > 1e-6 {
		t.Errorf("got %+v", got)
	}
}

func TestARatingSettlesAndGrowsDoubtfulWithRest(t *testing.T) {
	var games []Game
	for i := range 40 {
		games = append(games, Game{Ended: time.Duration(-i) * time.Hour, Level: 1800, HalfPoints: i % 2 * 2})
	}
	steps := replay(append(games, Game{Ended: 3 * 365 * 24 * time.Hour, Level: 1800, HalfPoints: 1}))
	if settled := steps[39]; math.Abs(settled.Value-1800) > 40 || settled.Provisional() || settled.Ended != 0 {
		t.Errorf("an even score at level 1800 gave %+v", settled)
	}
	if first, last := steps[0], steps[40]; !first.Provisional() || first.Change != first.Points()-1200 || !last.Provisional() {
		t.Errorf("the first game gave %+v, and one after three years %+v", first, last)
	}
}

func TestStoredGames(t *testing.T) {
	for _, game := range []Game{{1798218547 * time.Second, 1200, 2, "2026.12.25", "ember"}, {time.Second, 400, 0, "1970.01.01", ""}} {
		if got, ok := parseGame(game.String()); !ok || got != game {
			t.Errorf("%q came back as %+v", game, got)
		}
	}
	for _, text := range []string{"", "1 1200 2", "1 1200 3 2026.12.25", "x 1200 2 2026.12.25", "1 99999999 0 2026.12.25"} {
		if _, ok := parseGame(text); ok {
			t.Errorf("%q was accepted", text)
		}
	}
}

// The figures are those of npm's glicko2 1.2.2, with each result in a period of its own.
func TestAgreesWithNpmsGlicko2(t *testing.T) {
	want := map[int]Rating{1: {1253.36915, 303.93860, 0.05999926}, 10: {1500.54828, 147.43650, 0.06001293}, 200: {1657.37627, 73.28947, 0.06021770}}
	now := Unrated
	for i := range 200 {
		now = now.Next(0, Rating{Value: float64(800 + i*137%1200), Deviation: 150}, []float64{1, 0, 1, 0.5, 1}[i%5])
		w, given := want[i+1]
		if given && (math.Abs(now.Value-w.Value) > 0.01 || math.Abs(now.Deviation-w.Deviation) > 0.01 || math.Abs(now.Volatility-w.Volatility) > 1e-5) {
			t.Errorf("after %d results the rating is %v, want %v", i+1, now, w)
		}
	}
}
