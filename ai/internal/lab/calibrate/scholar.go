package calibrate

import (
	"context"
	"slices"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/ai/internal/human/sight"
	"github.com/tabiya/tabiya/ai/internal/lab/corpus"
	"github.com/tabiya/tabiya/chess"
)

// scholarsThreat returns the moves that threaten Scholar's mate, and the position after them.
func scholarsThreat() (moves []chess.Move, pos chess.Position) {
	pos = chess.Start()
	for _, san := range []string{"e4", "e5", "Qh5", "Nc6", "Bc4"} {
		move, err := pos.ParseMove(san)
		if err != nil {
			panic(err)
		}
		moves = append(moves, move)
		pos.Make(move)
	}
	return moves, pos
}

// ScholarsMates threatens a player with the mate so many times, and counts how often it is allowed.
func ScholarsMates(ctx context.Context, play Player, times int) (allowed Rate, err error) {
	moves, pos := scholarsThreat()
	for range times {
		result, err := play(ctx, ai.Request{Start: chess.Start(), Moves: moves})
		if err != nil {
			return allowed, err
		}
		allowed.add(sight.AllowsMate(&pos, result.Move))
	}
	return allowed, nil
}

// PeoplesScholarsMates counts the same for people near a rating, bullet and the files of few accounts aside.
func PeoplesScholarsMates(games []corpus.Game, rating int) (allowed Rate) {
	moves, pos := scholarsThreat()
	for _, game := range games {
		if game.FewPlayers || game.IsBullet() || !corpus.Near(game.Ratings[chess.Black], rating) {
			continue
		}
		for d := range game.Replay() {
			if len(d.Earlier) < len(moves) {
				continue
			}
			if slices.Equal(d.Earlier, moves) && d.Played != chess.NoMove {
				allowed.add(sight.AllowsMate(&pos, d.Played))
			}
			break
		}
	}
	return allowed
}
