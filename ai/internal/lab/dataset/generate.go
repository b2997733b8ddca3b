package dataset

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
)

const gamesPerBatch = 16

// A Generator fills a data file with positions from self-play.
type Generator struct {
	Hire      func(context.Context) (Judge, error) // called once for each worker
	Skip      int                                  // plies between those whose positions are kept
	Workers   int
	Seed      uint64
	Positions int                 // how many the file should hold in the end
	Progress  func(positions int) // called after every batch
}

// Fill appends samples to the file at path until it holds enough positions. It
// takes up where an earlier run stopped, however that one ended.
func (g *Generator) Fill(ctx context.Context, path string) (err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	positions, err := countSamples(file)
	if err != nil || positions >= g.Positions {
		return err
	}
	// This writes over any sample that was left half written.
	if _, err := file.Seek(int64(positions)*sampleSize, io.SeekStart); err != nil {
		return err
	}

	var mu sync.Mutex
	var failure error
	keep := func(samples []Sample) bool {
		mu.Lock()
		defer mu.Unlock()
		if failure == nil {
			_, failure = file.Write(bytesOf(samples))
			positions += len(samples)
			g.Progress(positions)
		}
		return failure == nil && positions < g.Positions
	}
	errs := make([]error, g.Workers)
	// Seeding with the count keeps a resumed run from replaying the same games.
	stream := uint64(positions) << 16
	var workers sync.WaitGroup
	for i := range g.Workers {
		workers.Go(func() {
			errs[i] = g.work(ctx, rand.New(rand.NewPCG(g.Seed, stream+uint64(i))), keep)
		})
	}
	workers.Wait()
	return errors.Join(append(errs, failure)...)
}

func (g *Generator) work(ctx context.Context, rng *rand.Rand, keep func([]Sample) bool) error {
	judge, err := g.Hire(ctx)
	if err != nil {
		return err
	}
	defer judge.Close()
	var samples []Sample
	for ctx.Err() == nil {
		samples = samples[:0]
		for range gamesPerBatch {
			samples = playGame(samples, judge, g.Skip, rng)
		}
		if judge.Err() != nil || !keep(samples) {
			return judge.Err()
		}
	}
	return ctx.Err()
}
