package solving

import (
	"slices"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/puzzles"
)

// A Score counts first tries.
type Score struct{ Solved, Tried int }

// Missed counts those that were not solved.
func (s Score) Missed() int { return s.Tried - s.Solved }

func (s Score) with(a Attempt) Score {
	s.Tried++
	if a.Solved() {
		s.Solved++
	}
	return s
}

type round struct {
	way Way
	id  string
}

// tally is what the attempts add up to, kept as they come since every drawing asks.
type tally struct {
	rounds map[round][]Attempt
	themes map[puzzles.Theme]Score
	seen   map[string]bool
	// bestRush is the most that were solved in one.
	bestRush int
}

func newTally() tally {
	return tally{rounds: map[round][]Attempt{}, themes: map[puzzles.Theme]Score{}, seen: map[string]bool{}}
}

func (t *tally) count(a Attempt) {
	key := round{a.Way, a.Round}
	t.rounds[key] = append(t.rounds[key], a)
	if a.Way == OwnSet || a.Way == Ending {
		return
	}
	t.seen[a.Puzzle] = true
	switch {
	case a.Way == Rush:
		t.bestRush = max(t.bestRush, t.Score(Rush, a.Round).Solved)
	case a.Result != Skipped:
		for _, theme := range a.Themes {
			t.themes[theme] = t.themes[theme].with(a)
		}
	}
}

// Round lists the attempts of one round, oldest first. A way that has no rounds has one with an empty id.
func (t *tally) Round(way Way, id string) []Attempt { return t.rounds[round{way, id}] }

// Score is that of one round.
func (t *tally) Score(way Way, id string) (score Score) {
	for _, a := range t.Round(way, id) {
		score = score.with(a)
	}
	return score
}

// Seen reports whether one of our puzzles has been tried or skipped, in any way.
func (t *tally) Seen(puzzle string) bool { return t.seen[puzzle] }

// ThemeScore counts our puzzles with a theme, outside rushes.
func (t *tally) ThemeScore(theme puzzles.Theme) Score { return t.themes[theme] }

// BestRush is the most that were solved in one rush.
func (t *tally) BestRush() int { return t.bestRush }

// Streak counts the days in a row on which the daily puzzle was tried, up to today or else yesterday.
func (t *tally) Streak(today string) (days int) {
	const layout = "2006.01.02"
	day, _ := time.Parse(layout, today)
	if t.Round(Daily, today) == nil {
		day = day.AddDate(0, 0, -1)
	}
	for t.Round(Daily, day.Format(layout)) != nil {
		days, day = days+1, day.AddDate(0, 0, -1)
	}
	return days
}

// Done reports whether an ending has been won or held.
func (t *tally) Done(ending string) bool {
	return slices.ContainsFunc(t.Round(Ending, ""), func(a Attempt) bool { return a.Puzzle == ending })
}
