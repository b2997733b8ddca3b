package calibrate

import (
	"context"
	"math"
	"time"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
)

// Terms are how a game is played. With the zero value it goes on to its end on the
// board, so a side that cannot finish a won game pays for it.
type Terms struct {
	Manners         bool // players resign, agree draws, and are charged the time that they say they take
	Base, Increment time.Duration
}

// Play plays a game.
func Play(ctx context.Context, start chess.Position, players [2]Player, terms Terms) (*chess.Game, error) {
	game, r := chess.NewGame(start), ai.Request{Start: start, Manners: terms.Manners}
	left, offered := [2]time.Duration{terms.Base, terms.Base}, false
	end := func(outcome chess.Outcome) (*chess.Game, error) {
		game.SetOutcome(outcome)
		return game, nil
	}
	for node := game.Root(); !node.Outcome().Over(); {
		if claim := node.Claim(); claim.Over() {
			return end(claim)
		}
		pos := node.Position()
		side, running := pos.Turn(), terms.Base > 0 && node.Ply() >= 2
		if running {
			r.Clock, r.OpponentTime = &ai.Clock{Remaining: left[side], Increment: terms.Increment}, left[side.Other()]
		}
		result, err := players[side](ctx, r)
		switch manner := result.Manner; {
		case err != nil:
			return nil, err
		case offered && manner.AcceptsDraw:
			return end(chess.Outcome{Result: chess.Draw, Reason: chess.Agreement})
		case manner.Resigns:
			return end(node.Resign(side))
		case running && manner.Think >= left[side]:
			return end(node.Timeout(side))
		}
		if node, err = node.Play(result.Move); err != nil {
			return nil, err
		}
		if running {
			left[side] += terms.Increment - result.Manner.Think
			node.SetClock(left[side])
		}
		r.Moves, offered = append(r.Moves, result.Move), result.Manner.OffersDraw
	}
	return end(game.Outcome())
}

// A Score is one side's results.
type Score struct{ Wins, Draws, Losses int }

// Share is the fraction of the points won.
func (s Score) Share() float64 {
	return (float64(s.Wins) + float64(s.Draws)/2) / float64(s.Wins+s.Draws+s.Losses)
}

// Elo returns the difference in rating that the score implies, and its 95% margin if that is small.
func (s Score) Elo() (difference, margin float64) {
	share, games := s.Share(), float64(s.Wins+s.Draws+s.Losses)
	return 400 * math.Log10(share/(1-share)), 1.96 * 695 * math.Sqrt(float64(s.Wins+s.Losses)) / 2 / games
}

// A Contestant is a player with a name for the record.
type Contestant struct {
	Name string
	Play Player
}

// Duel plays a game from each start, changing colours every time, and returns the first
// contestant's score. Each game is passed to record, with that contestant's colour.
func Duel(ctx context.Context, sides [2]Contestant, starts []chess.Position, terms Terms, record func(*chess.Game, chess.Color) error) (Score, error) {
	var score Score
	for i, start := range starts {
		first := chess.Color(i % 2)
		white, black := sides[first], sides[first.Other()]
		game, err := Play(ctx, start, [2]Player{white.Play, black.Play}, terms)
		if err != nil {
			return score, err
		}
		switch game.Outcome().Result {
		case chess.Win(first):
			score.Wins++
		case chess.Draw:
			score.Draws++
		default:
			score.Losses++
		}
		game.Tags.Set("White", white.Name)
		game.Tags.Set("Black", black.Name)
		if err := record(game, first); err != nil {
			return score, err
		}
	}
	return score, nil
}
