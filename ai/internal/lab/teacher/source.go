package teacher

import (
	"context"
	"sync"

	"github.com/tabiya/tabiya/ai/internal/lab/dataset"
	"github.com/tabiya/tabiya/ai/internal/lab/remote"
	"github.com/tabiya/tabiya/chess"
)

// name is how the engine whose network can be borrowed introduces itself.
const name = "Stockfish 15.1"

// A Source makes judges of an engine.
type Source struct {
	Start func(context.Context) (*remote.Engine, error)

	once sync.Once
	net  *network
	err  error
}

// Hire returns a judge for one goroutine.
func (s *Source) Hire(ctx context.Context) (dataset.Judge, error) {
	engine, err := s.Start(ctx)
	if err != nil {
		return nil, err
	}
	if engine.Name != name {
		return &asker{Engine: engine}, nil
	}
	defer engine.Close()
	s.once.Do(func() { s.net, s.err = borrow(engine) })
	if s.err != nil {
		return nil, s.err
	}
	return s.net.newJudge(), nil
}

// An asker has an engine search each position one ply deep.
type asker struct {
	*remote.Engine
	err error
}

func (a *asker) Evaluate(pos *chess.Position) int {
	var reply remote.Reply
	if a.err == nil {
		reply, a.err = a.Search("fen "+pos.FEN(), "depth 1")
	}
	return reply.Score
}

func (a *asker) Err() error { return a.err }
