package calibrate

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
)

// A Player chooses a move in the game that leads to a node.
type Player func(ctx context.Context, at *chess.Node) (chess.Move, error)

// Level returns our engine at a rating. Its choices follow from the seed.
func Level(rating int, book bool, seed uint64) Player {
	var engine ai.Engine
	random := rand.New(rand.NewPCG(seed, uint64(rating)))
	return func(ctx context.Context, at *chess.Node) (chess.Move, error) {
		request := ai.Request{Rating: rating, Book: book, Seed: random.Uint64() | 1}
		request.Start, request.Moves = history(at)
		result, err := engine.Search(ctx, request)
		if err == nil {
			err = ctx.Err() // a look-ahead that was cut short is not the level's
		}
		return result.Move, err
	}
}

// Forgetful shows a player the position alone, without the moves that led to it.
func Forgetful(play Player) Player {
	return func(ctx context.Context, at *chess.Node) (chess.Move, error) {
		return play(ctx, chess.NewGame(at.Position()).Root())
	}
}

func history(at *chess.Node) (start chess.Position, moves []chess.Move) {
	for ; at.Parent() != nil; at = at.Parent() {
		moves = append(moves, at.Move())
	}
	slices.Reverse(moves)
	return at.Position(), moves
}

// A Likeness says how a player's moves compare with people's in the same positions.
type Likeness struct {
	Positions      int
	SameMove       int // positions in which it chose the person's move
	Recaptures     int // positions in which the person recaptured, and the judge would too
	Recaptured     int // how many of those very moves it made
	Player, People Errors
}

// Errors tallies what moves gave away, in points of winning chance.
type Errors struct {
	Moves, Blunders int
	sum, squares    float64
}

const blunder = 15

func (e *Errors) add(loss float64) {
	e.Moves++
	e.sum += loss
	e.squares += loss * loss
	if loss >= blunder {
		e.Blunders++
	}
}

// mean returns the average loss a move, and its 95% margin.
func (e Errors) mean() (mean, margin float64) {
	n := float64(e.Moves)
	mean = e.sum / n
	return mean, 1.96 * math.Sqrt((e.squares/n-mean*mean)/n)
}

// Sample draws at most n decisions, always the same ones.
func Sample(all []Decision, n int) []Decision {
	sample := slices.Clone(all)
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(sample), func(i, j int) { sample[i], sample[j] = sample[j], sample[i] })
	return sample[:min(n, len(sample))]
}

// Measure puts each decision to the player, and has both moves judged.
func Measure(ctx context.Context, play Player, decisions []Decision, judge *Judge) (Likeness, error) {
	l := Likeness{Positions: len(decisions)}
	for _, d := range decisions {
		move, err := play(ctx, d.Before)
		if err != nil {
			return l, err
		}
		theirs, wasBest, err := judge.Loss(&d.Position, d.Played)
		if err != nil {
			return l, err
		}
		ours, _, err := judge.Loss(&d.Position, move)
		if err != nil {
			return l, err
		}
		l.People.add(theirs)
		l.Player.add(ours)
		same := 0
		if move == d.Played {
			same = 1
		}
		l.SameMove += same
		if wasBest && d.IsRecapture(d.Played) {
			l.Recaptures++
			l.Recaptured += same
		}
	}
	return l, nil
}

func (l Likeness) String() string {
	percent := func(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }
	ours, margin := l.Player.mean()
	theirs, theirMargin := l.People.mean()
	return fmt.Sprintf("%d positions: same move %.1f%%; recaptures %d of %d (%.1f%%); "+
		"loss %.2f ± %.2f, people %.2f ± %.2f (%+.0f%%); blunders %.1f%%, people %.1f%%",
		l.Positions, percent(l.SameMove, l.Positions), l.Recaptured, l.Recaptures, percent(l.Recaptured, l.Recaptures),
		ours, margin, theirs, theirMargin, 100*(ours/theirs-1),
		percent(l.Player.Blunders, l.Positions), percent(l.People.Blunders, l.Positions))
}
