package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/tabiya/tabiya/ai/internal/lab/dataset"
	"github.com/tabiya/tabiya/ai/internal/lab/remote"
)

func runData(ctx context.Context, args []string, out io.Writer) error {
	var g dataset.Generator
	flags := flag.NewFlagSet("data", flag.ContinueOnError)
	engine := flags.String("engine", "stockfish", "the labelling engine")
	path := flags.String("out", "bin/positions.bin", "the data file, which is appended to")
	flags.IntVar(&g.Positions, "positions", 10_000_000, "stop when the file holds this many")
	flags.IntVar(&g.Workers, "workers", 2, "engines to run at once")
	flags.Uint64Var(&g.Seed, "seed", 1, "seed for the starting positions")
	if err := flags.Parse(args); err != nil {
		return err
	}
	g.Start = func(ctx context.Context) (*remote.Engine, error) {
		return remote.StartProcess(ctx, *engine, "MultiPV=64")
	}
	last := time.Now()
	g.Progress = func(positions int) {
		if time.Since(last) > 10*time.Second {
			last = time.Now()
			fmt.Fprintln(os.Stderr, last.Format(time.TimeOnly), positions)
		}
	}
	return g.Fill(ctx, *path)
}
