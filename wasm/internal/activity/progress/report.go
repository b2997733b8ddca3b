package progress

import (
	"maps"
	"slices"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/digest"
	"github.com/tabiya/tabiya/wasm/internal/insight"
	"github.com/tabiya/tabiya/wasm/internal/rating"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
	"github.com/tabiya/tabiya/wasm/internal/solving"
)

// mostWeaknesses is as many as anyone can work on at once.
const mostWeaknesses = 3

// A Report is all the figures on the page.
type Report struct {
	// Reviewed and Unreviewed count the player's games. Unfinished ones need no review.
	Reviewed, Unreviewed int
	// Costliest has the weaknesses to work on, and Practised any other theme that has been worked on.
	Costliest, Practised []Concern
	// Charted is set if there is anything to chart, in whatever period.
	Charted bool

	// The rest covers the period that was chosen.

	GameRating, PuzzleRating, Accuracy   insight.Series
	Pools                                []insight.PoolRating
	ByOpening, ByPhase, ByMotif, ByClock []*insight.Row
}

// A Concern is a theme, and whether its errors have become rarer.
type Concern struct {
	Theme reason.Theme
	// Weakness is nil unless it is among the costliest.
	Weakness *insight.Weakness
	Trend    insight.Trend
	// Since is the date on which practice began, if Trend compares from then.
	Since string
}

func newReport(games []*digest.Digest, began map[reason.Theme]insight.Point) *Report {
	reviewed := insight.Reviewed(games)
	r := &Report{Reviewed: len(reviewed)}
	for _, game := range games {
		if !game.Reviewed() && game.HalfPoints != digest.Unfinished {
			r.Unreviewed++
		}
	}
	concern := func(theme reason.Theme, w *insight.Weakness) Concern {
		trend, halves := insight.TrendOf(theme, reviewed, began[theme].When)
		if halves {
			return Concern{theme, w, trend, ""}
		}
		return Concern{theme, w, trend, began[theme].Date}
	}
	others, weaknesses := maps.Clone(began), insight.Weaknesses(reviewed)
	for _, w := range weaknesses[:min(len(weaknesses), mostWeaknesses)] {
		r.Costliest = append(r.Costliest, concern(w.Theme, w))
		delete(others, w.Theme)
	}
	for _, theme := range slices.Sorted(maps.Keys(others)) {
		r.Practised = append(r.Practised, concern(theme, nil))
	}
	return r
}

// chart fills in what has happened since start.
func (r *Report) chart(games []*digest.Digest, rated []rating.Step, solved []solving.Step, start time.Duration) {
	r.Charted = r.Reviewed+r.Unreviewed+len(rated)+len(solved) > 0
	for i := range rated {
		if s := &rated[i]; s.Ended >= start {
			r.GameRating = append(r.GameRating, insight.Point{When: s.Ended, Date: s.Date, Value: s.Points()})
		}
	}
	for i := range solved {
		if s := &solved[i]; s.At >= start {
			r.PuzzleRating = append(r.PuzzleRating, insight.Point{When: s.At, Value: s.Points()})
		}
	}
	games = slices.DeleteFunc(slices.Clone(games), func(d *digest.Digest) bool { return d.When < start })
	reviewed := insight.Reviewed(games)
	r.Pools, r.Accuracy = insight.Ratings(games), insight.Accuracy(reviewed)
	r.ByOpening, r.ByPhase = insight.ByOpening(games), insight.ByPhase(reviewed)
	r.ByMotif, r.ByClock = insight.ByMotif(reviewed), insight.ByClock(reviewed)
}
