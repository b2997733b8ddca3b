package insight

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/digest"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
)

func game(errors ...digest.Error) *digest.Digest {
	return &digest.Digest{ByPhase: [3]int{10, 20, 0}, LastPhase: review.Middlegame, Errors: errors}
}

// season has games an hour apart from start. In each of four episodes a game has a chance of one to three errors running.
func season(random *rand.Rand, start, games int, chance float64) (all []*digest.Digest) {
	for i := range games {
		d := game()
		d.When = time.Duration(start+i) * time.Hour
		for range 4 {
			if random.Float64() < chance {
				d.Errors = append(d.Errors, slices.Repeat([]digest.Error{{Theme: reason.Threats}}, 1+random.IntN(3))...)
			}
		}
		all = append(all, d)
	}
	return all
}

// verdicts counts those on a thousand players, who have so many games before and after practice.
func verdicts(games int, before, after float64) map[Verdict]int {
	random, counts := rand.New(rand.NewPCG(1, 2)), map[Verdict]int{}
	for range 1000 {
		trend, _ := TrendOf(reason.Threats, append(season(random, 0, games, before), season(random, games, games, after)...), time.Duration(games)*time.Hour)
		counts[trend.Verdict]++
	}
	return counts
}

func TestChanceIsSeldomTakenForAChange(t *testing.T) {
	for _, games := range []int{10, 30, 100} {
		if got := verdicts(games, 0.15, 0.15); got[Rarer]+got[Commoner] > 50 {
			t.Errorf("with %d games and no change the verdicts are %v", games, got)
		}
	}
}

func TestHalvedErrorsAreSeenInTime(t *testing.T) {
	if got := verdicts(9, 0.3, 0); got[TooFew] != 1000 {
		t.Errorf("with 9 games the verdicts are %v", got)
	}
	if got := verdicts(100, 0.2, 0.1); got[Rarer] < 800 || got[Commoner] > 0 {
		t.Errorf("with 100 games the verdicts are %v", got)
	}
}

func TestAWeaknessIsAHabitAndNotOneBadGame(t *testing.T) {
	small, great := digest.Error{Theme: reason.Threats, Cost: 10}, digest.Error{Theme: reason.Pawns, Cost: 20}
	accident := digest.Error{Theme: reason.OwnKing, Cost: 50}
	games := []*digest.Digest{game(small, great), game(small, small, great), game(small, great), game(accident, accident), game()}
	if got := Weaknesses(games[:4]); got != nil {
		t.Errorf("four games give %v", got)
	}
	got := Weaknesses(games)
	if len(got) != 2 || got[0].Theme != reason.Pawns || got[0].Share != 30 || got[1].Games != 3 || len(got[1].Moments) != 4 {
		t.Errorf("got %+v", got)
	}
}

func TestBreakdownsCountEachGameOnce(t *testing.T) {
	fork := digest.Error{Motif: reason.Fork, Phase: review.Middlegame, Clock: digest.UnderTenth, Judgement: review.Blunder}
	lost, won := game(fork, fork), game()
	lost.ByClock, won.ByClock, won.HalfPoints = [4]int{20, 0, 0, 10}, [4]int{30}, 2
	games := []*digest.Digest{lost, won}
	for got, want := range map[*Row]Row{
		ByMotif(games)[0]: {Name: "fork", Results: [3]int{1, 0, 0}, Moves: 60, Errors: 2, Blunders: 2},
		ByPhase(games)[1]: {Name: "middlegame", Results: [3]int{1, 0, 1}, Moves: 40, Errors: 2, Blunders: 2},
		ByClock(games)[0]: {Name: "half", Results: [3]int{0, 0, 1}, Moves: 50},
		ByClock(games)[1]: {Name: "less", Results: [3]int{1, 0, 0}, Moves: 10, Errors: 2, Blunders: 2},
	} {
		if *got != want {
			t.Errorf("got %+v, want %+v", *got, want)
		}
	}
}
