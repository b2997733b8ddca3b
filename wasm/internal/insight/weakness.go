// Package insight answers "what should I work on?" from the digests of a player's games.
// It gives figures and no words. Every list of games here is oldest first.
package insight

import (
	"cmp"
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/digest"
	"github.com/tabiya/tabiya/wasm/internal/puzzles"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
)

const (
	// LeastGames is how many reviewed games it takes to name a weakness, and SoundGames to be fairly sure of the order.
	LeastGames = 5
	SoundGames = 20
	// window is how many of the latest reviewed games stand for how the player plays now.
	window = 100
	// habit is in how many games an error must come up to be more than an accident.
	habit = 3
)

// A Weakness is the errors that one habit would have prevented.
type Weakness struct {
	Theme reason.Theme
	// Moments has the clear ones first, and otherwise the latest.
	Moments []digest.Moment
	// Games counts those that it came up in, out of Among.
	Games, Among int
	// Share is the percentage of all the winning chance that errors gave away.
	Share int

	cost int
}

// Reviewed leaves out the games that have no review.
func Reviewed(games []*digest.Digest) []*digest.Digest {
	return slices.DeleteFunc(slices.Clone(games), func(d *digest.Digest) bool { return !d.Reviewed() })
}

func latest(games []*digest.Digest) []*digest.Digest { return games[max(len(games)-window, 0):] }

// Weaknesses lists those of the latest reviewed games, the costliest first. With too few games there are none.
func Weaknesses(reviewed []*digest.Digest) []*Weakness {
	if len(reviewed) < LeastGames {
		return nil
	}
	games, total := latest(reviewed), 0
	var all []*Weakness
	for _, game := range slices.Backward(games) {
		for i := range game.Errors {
			e := &game.Errors[i]
			at := slices.IndexFunc(all, func(w *Weakness) bool { return w.Theme == e.Theme })
			if at < 0 {
				at, all = len(all), append(all, &Weakness{Theme: e.Theme, Among: len(games)})
			}
			all[at].add(digest.Moment{Digest: game, Error: e})
			total += e.Cost
		}
	}
	all = slices.DeleteFunc(all, func(w *Weakness) bool { return w.Theme == "" || w.Games < habit })
	for _, w := range all {
		w.Share = percent(w.cost, total)
		w.Moments = slices.Concat(w.moments(true), w.moments(false))
	}
	slices.SortStableFunc(all, func(a, b *Weakness) int { return cmp.Compare(b.cost, a.cost) })
	return all
}

func (w *Weakness) add(m digest.Moment) {
	if len(w.Moments) == 0 || w.Moments[len(w.Moments)-1].Digest != m.Digest {
		w.Games++
	}
	w.Moments, w.cost = append(w.Moments, m), w.cost+m.Cost
}

func (w *Weakness) moments(isClear bool) []digest.Moment {
	return slices.DeleteFunc(slices.Clone(w.Moments), func(m digest.Moment) bool { return m.Clear != isClear })
}

// Examples gives up to n moments, each from another game.
func (w *Weakness) Examples(n int) (examples []digest.Moment) {
	for _, m := range w.Moments {
		if len(examples) < n && !slices.ContainsFunc(examples, func(e digest.Moment) bool { return e.Digest == m.Digest }) {
			examples = append(examples, m)
		}
	}
	return examples
}

// PuzzleTheme is the one that drills the costliest share of it. It is empty if none drills any.
func (w *Weakness) PuzzleTheme() (best puzzles.Theme) {
	cost := map[puzzles.Theme]int{}
	for _, m := range w.Moments {
		if theme, drilled := m.PuzzleTheme(); drilled {
			cost[theme] += m.Cost
			if cost[theme] > cost[best] {
				best = theme
			}
		}
	}
	return best
}

// percent is rounded, and 0 of nothing.
func percent(part, whole int) int { return (100*part + whole/2) / max(whole, 1) }
