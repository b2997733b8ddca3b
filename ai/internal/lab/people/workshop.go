// Package people fits the levels' networks and their opening book to rated games.
package people

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/tabiya/tabiya/ai/internal/choice"
	"github.com/tabiya/tabiya/ai/internal/human"
	"github.com/tabiya/tabiya/ai/internal/lab/corpus"
	"github.com/tabiya/tabiya/ai/internal/lab/fit"
)

// A Workshop keeps examples and checkpoints in a folder, so that it can be stopped
// and started again. Empty the folder after any change to the traits.
type Workshop struct {
	Corpus corpus.Corpus
	Folder string
	Log    io.Writer
}

// Model fits all four networks. Timed is more games with clocks, for the thinking times.
func (w *Workshop) Model(ctx context.Context, design Design, timed []corpus.Game) (m *human.Model, err error) {
	if err := fit.Check(design.shape(0)); err != nil {
		return nil, err
	}
	m = new(human.Model)
	if m.Glance, err = w.Glance(ctx); err != nil {
		return nil, err
	}
	if m.Look, err = w.Look(ctx, m.Glance, design); err != nil {
		return nil, err
	}
	if m.Think, err = w.Think(ctx, m, timed); err != nil {
		return nil, err
	}
	m.Resign, err = w.Resign(ctx)
	return m, err
}

const gamesPerShard = 250

// shards turns games into files of examples, except for the files that are already there.
func (w *Workshop) shards(ctx context.Context, name string, games []corpus.Game, describe func(*corpus.Game, *fit.Shard)) (paths []string, err error) {
	if len(games) == 0 {
		return nil, fmt.Errorf("no games suit the %s network", name)
	}
	if err := os.MkdirAll(filepath.Join(w.Folder, name), 0o750); err != nil {
		return nil, err
	}
	var shard fit.Shard
	for batch := range slices.Chunk(games, gamesPerShard) {
		path := filepath.Join(w.Folder, name, fmt.Sprintf("%04d", len(paths)))
		paths = append(paths, path)
		if _, err := os.Stat(path); err == nil {
			continue
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		shard = shard[:0]
		for i := range batch {
			describe(&batch[i], &shard)
		}
		if err := shard.Save(path); err != nil {
			return nil, err
		}
		if len(paths)%10 == 0 {
			fmt.Fprintf(w.Log, "%s: read %d of %d games\n", name, len(paths)*gamesPerShard, len(games))
		}
	}
	return paths, nil
}

// fit trains a network. Each plan has a checkpoint of its own, so a finished one costs nothing.
func (w *Workshop) fit(ctx context.Context, name string, plan fit.Plan) (*choice.Network, error) {
	plan.Checkpoint = filepath.Join(w.Folder, fmt.Sprintf("%s-%d-%d-%d-%d-%d-%g-%g.checkpoint",
		name, plan.Shape.Width, plan.Shape.Products, plan.Shape.Hidden, len(plan.Shards), plan.Epochs, plan.Rate, plan.Decay))
	reported := 0
	plan.Progress = func(done, crossEntropy float64) {
		if tenths := int(10 * done); tenths > reported {
			reported = tenths
			fmt.Fprintf(w.Log, "%s: %.0f%% fitted, %.4f nats\n", name, 100*done, crossEntropy)
		}
	}
	return fit.Fit(ctx, plan)
}
