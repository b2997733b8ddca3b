package calibrate

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/ai/internal/human"
	"github.com/tabiya/tabiya/ai/internal/human/sight"
	"github.com/tabiya/tabiya/ai/internal/lab/corpus"
	"github.com/tabiya/tabiya/chess"
)

// A Rate counts how often something happened.
type Rate struct{ Times, Of int }

func (r *Rate) add(happened bool) {
	r.Of++
	if happened {
		r.Times++
	}
}

func (r Rate) Percent() float64 { return 100 * float64(r.Times) / float64(max(r.Of, 1)) }

func (r Rate) String() string { return fmt.Sprintf("%.1f%%", r.Percent()) }

func request(d *corpus.Decision) ai.Request {
	return ai.Request{Start: chess.Start(), Moves: d.Earlier}
}

// A Likeness says how a player's moves compare with people's in the same positions.
type Likeness struct {
	SameMove       Rate
	Recaptures     Rate // where the person recaptured, and the judge would too: that very move
	AnyRecapture   Rate // in those positions: with whichever piece
	Player, People Errors
}

// Errors tallies what moves gave away, in points of winning chance.
type Errors struct {
	Blunders     Rate
	Hanging      Rate // blunders that left two pawns' worth or more to be taken
	Mates        Rate // where some moves allow mate in one and some do not: one that does
	sum, squares float64
}

const blunder = 15

func (e *Errors) add(judge *Judge, pos *chess.Position, move chess.Move) error {
	loss, err := judge.Loss(pos, move)
	e.sum += loss
	e.squares += loss * loss
	e.Blunders.add(loss >= blunder)
	e.Hanging.add(loss >= blunder && hangsPiece(pos, move))
	return err
}

func hangsPiece(pos *chess.Position, move chess.Move) bool { return human.Outlay(pos, move) >= 2 }

// mean returns the average loss a move, and its 95% margin.
func (e Errors) mean() (mean, margin float64) {
	n := float64(e.Blunders.Of)
	mean = e.sum / n
	return mean, 1.96 * math.Sqrt((e.squares/n-mean*mean)/n)
}

// Measure puts people's decisions to the player, and has both moves judged. It takes so many
// at random, and then more of the two rare kinds: recaptures, and moves that could allow mate.
func Measure(ctx context.Context, play Player, band []corpus.Decision, positions int, judge *Judge) (l Likeness, err error) {
	each := func(most int, wanted func(*corpus.Decision) bool, tally func(*corpus.Decision, chess.Move) error) {
		for _, d := range corpus.Sample(band, most, wanted) {
			var result ai.Result
			if err == nil {
				result, err = play(ctx, request(d))
			}
			if err == nil {
				err = tally(d, result.Move)
			}
		}
	}
	each(positions, corpus.Any, func(d *corpus.Decision, move chess.Move) error {
		l.SameMove.add(move == d.Played)
		if err := l.People.add(judge, &d.Position, d.Played); err != nil {
			return err
		}
		return l.Player.add(judge, &d.Position, move)
	})
	each(positions/2, func(d *corpus.Decision) bool { return d.IsRecapture(d.Played) }, func(d *corpus.Decision, move chess.Move) error {
		best, err := judge.Best(&d.Position)
		if best == d.Position.UCI(d.Played) {
			l.Recaptures.add(move == d.Played)
			l.AnyRecapture.add(d.IsRecapture(move))
		}
		return err
	})
	each(positions, couldStopMate, func(d *corpus.Decision, move chess.Move) error {
		l.People.Mates.add(sight.AllowsMate(&d.Position, d.Played))
		l.Player.Mates.add(sight.AllowsMate(&d.Position, move))
		return nil
	})
	return l, err
}

func couldStopMate(d *corpus.Decision) bool {
	var fatal Rate
	for _, move := range d.Position.Moves() {
		fatal.add(sight.AllowsMate(&d.Position, move))
	}
	return 0 < fatal.Times && fatal.Times < fatal.Of
}

func (l Likeness) String() string {
	ours, margin := l.Player.mean()
	theirs, theirMargin := l.People.mean()
	return fmt.Sprintf("%d positions: same move %v; recaptures %v of %d, with any piece %v; loss %.2f ± %.2f, people %.2f ± %.2f (%+.0f%%); "+
		"blunders %v, people %v; hanging %v, people %v; allows mate %v, people %v, of %d",
		l.SameMove.Of, l.SameMove, l.Recaptures, l.Recaptures.Of, l.AnyRecapture, ours, margin, theirs, theirMargin, 100*(ours/theirs-1),
		l.Player.Blunders, l.People.Blunders, l.Player.Hanging, l.People.Hanging, l.Player.Mates, l.People.Mates, l.People.Mates.Of)
}

// Foresight says how well the engine predicts people's moves, knowing their ratings but not their clocks.
type Foresight struct {
	Favourite    Rate
	CrossEntropy float64 // in nats
}

// Predict asks the engine about each decision.
func Predict(ctx context.Context, decisions []*corpus.Decision) (f Foresight, err error) {
	var engine ai.Engine
	for _, d := range decisions {
		r := request(d)
		r.Rating = min(max(d.Rating, ai.MinRating), ai.MaxRating)
		predictions, err := engine.People(r)
		if err != nil {
			return f, err
		}
		place := slices.IndexFunc(predictions, func(p ai.Prediction) bool { return p.Move == d.Played })
		f.Favourite.add(place == 0)
		f.CrossEntropy -= math.Log(predictions[place].Probability) / float64(len(decisions))
		if err := ctx.Err(); err != nil {
			return f, err
		}
	}
	return f, nil
}
