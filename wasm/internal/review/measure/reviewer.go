package main

import (
	"context"
	"os"
	"path/filepath"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/review"
)

// A reviewer drives reviews as the page does, but with the native engine.
type reviewer struct {
	engine ai.Engine
	cache  string // a folder of finished reviews, or empty for none
}

func (rv *reviewer) review(name string, g *chess.Game) (*review.Review, error) {
	if rv.cache == "" {
		return rv.run(g)
	}
	path := filepath.Join(rv.cache, filepath.Base(name))
	if saved, err := os.ReadFile(path); err == nil {
		return review.Decode(g, string(saved))
	}
	r, err := rv.run(g)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(rv.cache, 0o750); err != nil {
		return nil, err
	}
	return r, os.WriteFile(path, []byte(r.Encode()), 0o600)
}

func (rv *reviewer) run(g *chess.Game) (*review.Review, error) {
	r, err := review.New(g)
	if err != nil {
		return nil, err
	}
	rv.engine.NewGame()
	for req, more := r.Next(); more; req, more = r.Next() {
		start, moves := engine.History(req.Node)
		result, err := rv.engine.Search(context.Background(), ai.Request{Start: start, Moves: moves, Nodes: int64(req.Nodes)})
		if err != nil {
			return nil, err
		}
		line := result.Lines[0]
		if pos := req.Node.Position(); pos.Turn() == chess.Black {
			line.Centipawns, line.Mate = -line.Centipawns, -line.Mate
		}
		r.Answer(req, review.Line{Eval: chess.Eval{Centipawns: line.Centipawns, Mate: line.Mate}, Moves: line.Moves})
	}
	return r, nil
}
