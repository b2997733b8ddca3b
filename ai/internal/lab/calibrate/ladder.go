package calibrate

import (
	"context"

	"github.com/tabiya/tabiya/chess"
)

// Play plays a game to its end on the board. Nobody resigns, so a side that cannot
// finish a won game pays for it.
func Play(ctx context.Context, start chess.Position, white, black Player) (*chess.Game, error) {
	game := chess.NewGame(start)
	for node := game.Root(); !node.Outcome().Over(); {
		if claim := node.Claim(); claim.Over() {
			game.SetOutcome(claim)
			return game, nil
		}
		pos := node.Position()
		move, err := [...]Player{white, black}[pos.Turn()](ctx, node)
		if err != nil {
			return nil, err
		}
		if node, err = node.Play(move); err != nil {
			return nil, err
		}
	}
	game.SetOutcome(game.Outcome())
	return game, nil
}

// A Score is one side's results.
type Score struct{ Wins, Draws, Losses int }

// Share is the fraction of the points won.
func (s Score) Share() float64 {
	return (float64(s.Wins) + float64(s.Draws)/2) / float64(s.Wins+s.Draws+s.Losses)
}

// A Contestant is a player with a name for the record.
type Contestant struct {
	Name string
	Play Player
}

// Duel plays a game from each start, changing colours every time, and returns the
// first contestant's score. Each game is passed to record.
func Duel(ctx context.Context, sides [2]Contestant, starts []chess.Position, record func(*chess.Game) error) (Score, error) {
	var score Score
	for i, start := range starts {
		first := chess.Color(i % 2)
		white, black := sides[first], sides[first.Other()]
		game, err := Play(ctx, start, white.Play, black.Play)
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
		if err := record(game); err != nil {
			return score, err
		}
	}
	return score, nil
}
