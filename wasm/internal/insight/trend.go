package insight

import (
	"math"
	"slices"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/digest"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
)

// A Verdict says how often an error comes now, against before.
type Verdict string

// The verdicts. Unclear is a difference that chance could have made.
const (
	TooFew   Verdict = "few"
	Unclear  Verdict = "unclear"
	Rarer    Verdict = "rarer"
	Commoner Verdict = "commoner"
)

const (
	// leastCompared is how many games each side of a comparison needs.
	leastCompared = 10
	// sure is the standard errors that chance passes one time in twenty, with as few games as that.
	sure = 2.1
)

// A Trend compares how often an error came in two runs of games.
type Trend struct {
	Verdict Verdict
	// Before and After are errors in 1,000 moves.
	Before, After int
	// Games counts the later run, and Needed how many more it takes to tell.
	Games, Needed int
}

// TrendOf compares the reviewed games since a time with those before it. If since is zero,
// or too few came before it, it compares the two halves of the latest games, and says so.
func TrendOf(theme reason.Theme, reviewed []*digest.Digest, since time.Duration) (trend Trend, halves bool) {
	split := slices.IndexFunc(reviewed, func(d *digest.Digest) bool { return d.When >= since })
	if split < 0 {
		split = len(reviewed)
	}
	if since > 0 && split >= leastCompared {
		return compare(theme, latest(reviewed[:split]), latest(reviewed[split:])), false
	}
	games := latest(reviewed)
	return compare(theme, games[:len(games)/2], games[len(games)/2:]), true
}

func compare(theme reason.Theme, before, after []*digest.Digest) Trend {
	t := Trend{Verdict: TooFew, Games: len(after), Needed: max(leastCompared-len(before), 0) + max(leastCompared-len(after), 0)}
	if t.Needed > 0 {
		return t
	}
	was, is := measure(theme, before), measure(theme, after)
	t.Verdict, t.Before, t.After = Unclear, int(math.Round(1000*was.rate())), int(math.Round(1000*is.rate()))
	// A run with no errors has no spread of its own, so neither is trusted to vary less than pure chance would.
	pooled := (was.errors + is.errors) / (was.moves + is.moves)
	margin := sure * math.Sqrt(max(was.variance, pooled/was.moves)+max(is.variance, pooled/is.moves))
	switch change := is.rate() - was.rate(); {
	case change < -margin:
		t.Verdict = Rarer
	case change > margin:
		t.Verdict = Commoner
	}
	return t
}

// A frequency is errors among moves. The variance is its rate's.
type frequency struct{ errors, moves, variance float64 }

func (f frequency) rate() float64 { return f.errors / f.moves }

// measure takes the game as its sample and not the move, since one loose piece can be overlooked for five moves running.
func measure(theme reason.Theme, games []*digest.Digest) (f frequency) {
	counts := make([]float64, len(games))
	for i, game := range games {
		for j := range game.Errors {
			if game.Errors[j].Theme == theme {
				counts[i]++
			}
		}
		f.errors += counts[i]
		f.moves += float64(game.Moves())
	}
	n := float64(len(games))
	for i, game := range games {
		off := (counts[i] - f.rate()*float64(game.Moves())) / f.moves
		f.variance += off * off * n / (n - 1)
	}
	return f
}
