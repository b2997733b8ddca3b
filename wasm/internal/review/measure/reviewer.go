package main

import (
	"context"
	"fmt"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/review"
)

// A reviewer drives reviews as the page does, but with the native engine.
type reviewer struct {
	engine ai.Engine
	cache  *cache
	nodes  int // asked for so far
}

func (rv *reviewer) review(g *chess.Game) (*review.Review, error) {
	r, err := review.New(g)
	if err != nil {
		return nil, err
	}
	for request, more := r.Next(); more; request, more = r.Next() {
		start, moves := engine.History(request.Node)
		line, err := remember(rv.cache, fmt.Sprint(start.FEN(), moves, request.Limit()), func() (review.Line, error) {
			return rv.search(ai.Request{Start: start, Moves: moves, Nodes: int64(request.Nodes), Candidates: request.Candidates()})
		})
		if err != nil {
			return nil, err
		}
		rv.nodes += request.Nodes
		r.Answer(request, forWhite(line, request.Node.Position()))
	}
	return r, nil
}

// search scores for the side to move.
func (rv *reviewer) search(request ai.Request) (review.Line, error) {
	rv.engine.NewGame()
	result, err := rv.engine.Search(context.Background(), request)
	if err != nil {
		return review.Line{}, err
	}
	line := result.Lines[0]
	return review.Line{Eval: chess.Eval{Centipawns: line.Centipawns, Mate: line.Mate}, Moves: line.Moves}, nil
}

func forWhite(l review.Line, pos chess.Position) review.Line {
	if pos.Turn() == chess.Black {
		l.Eval.Centipawns, l.Eval.Mate = -l.Eval.Centipawns, -l.Eval.Mate
	}
	return l
}
