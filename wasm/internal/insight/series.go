package insight

import (
	"cmp"
	"slices"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/digest"
)

// A Point is a figure at one time.
type Point struct {
	// When is the time since 1970. Date is in PGN's form, or empty if it is When's local one.
	When  time.Duration
	Date  string
	Value int
}

// A Series is a figure over time, oldest first.
type Series []Point

// Thinned has at most n points, evenly spaced, with the first and the last among them.
func (s Series) Thinned(n int) Series {
	if len(s) <= n {
		return s
	}
	thinned := make(Series, n)
	for i := range thinned {
		thinned[i] = s[i*(len(s)-1)/(n-1)]
	}
	return thinned
}

// Averaged gives each point the mean of the last n up to it, or of as many as there are.
func (s Series) Averaged(n int) Series {
	averaged, sum := slices.Clone(s), 0
	for i := range s {
		sum += s[i].Value
		if i >= n {
			sum -= s[i-n].Value
		}
		count := min(i+1, n)
		averaged[i].Value = (sum + count/2) / count
	}
	return averaged
}

// Accuracy has each game's, in tenths.
func Accuracy(reviewed []*digest.Digest) Series {
	s := make(Series, len(reviewed))
	for i, game := range reviewed {
		s[i] = Point{game.When, game.Date, game.Accuracy}
	}
	return s
}

// A PoolRating is the player's rating in one pool, as the games' tags give it.
type PoolRating struct {
	digest.Pool
	Series
}

// Ratings has a series for each pool, the most played first.
func Ratings(games []*digest.Digest) (pools []PoolRating) {
	for _, game := range games {
		if game.Rating == 0 {
			continue
		}
		at := slices.IndexFunc(pools, func(p PoolRating) bool { return p.Pool == game.Pool })
		if at < 0 {
			at, pools = len(pools), append(pools, PoolRating{Pool: game.Pool})
		}
		pools[at].Series = append(pools[at].Series, Point{game.When, game.Date, game.Rating})
	}
	slices.SortStableFunc(pools, func(a, b PoolRating) int { return cmp.Compare(len(b.Series), len(a.Series)) })
	return pools
}
