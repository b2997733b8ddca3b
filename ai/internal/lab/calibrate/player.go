// Package calibrate holds the levels to people's games: it compares a level's choices
// with theirs, and plays the levels against each other.
package calibrate

import (
	"context"
	"math/rand/v2"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
)

// A Player chooses a move. Of the request it heeds Start, Moves, the clocks and Manners.
type Player func(ctx context.Context, r ai.Request) (ai.Result, error)

// Level returns our engine at a rating, with its book. Its choices follow from the seed.
func Level(rating int, style ai.Style, seed uint64) Player {
	var engine ai.Engine
	random := rand.New(rand.NewPCG(seed, uint64(rating)+uint64(style)<<32))
	return func(ctx context.Context, r ai.Request) (ai.Result, error) {
		r.Rating, r.Style, r.Book, r.Seed = rating, style, true, random.Uint64()|1
		result, err := engine.Search(ctx, r)
		if err == nil {
			err = ctx.Err() // a look-ahead that was cut short is not the level's
		}
		return result, err
	}
}

// Forgetful shows a player the position alone, without the moves that led to it.
func Forgetful(play Player) Player {
	return func(ctx context.Context, r ai.Request) (ai.Result, error) {
		return play(ctx, ai.Request{Start: position(r)})
	}
}

func position(r ai.Request) chess.Position {
	for _, move := range r.Moves {
		r.Start.Make(move)
	}
	return r.Start
}
