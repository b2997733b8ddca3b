package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"

	"github.com/tabiya/tabiya/ai/internal/lab/dataset"
	"github.com/tabiya/tabiya/ai/internal/lab/teacher"
)

func runData(ctx context.Context, args []string, out io.Writer) error {
	var g dataset.Generator
	flags := flag.NewFlagSet("data", flag.ContinueOnError)
	engine := flags.String("engine", "stockfish", "Stockfish 15.1, whose network gives the labels")
	path := flags.String("out", "bin/positions.bin", "the data file, which is appended to")
	flags.IntVar(&g.Positions, "positions", 200_000_000, "stop when the file holds this many")
	flags.IntVar(&g.Workers, "workers", 2, "games to play at once")
	flags.Uint64Var(&g.Seed, "seed", 1, "seed for the starting positions")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if g.Workers < 1 {
		return errors.New("-workers must be at least 1")
	}
	net, err := teacher.Borrow(ctx, *engine)
	if err != nil {
		return err
	}
	g.NewJudge = func() dataset.Judge { return net.NewJudge().Evaluate }
	progress := ticker()
	g.Progress = func(positions int) { progress("%d of %d positions", positions, g.Positions) }
	if err := g.Fill(ctx, *path); err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "%s holds at least %d positions\n", *path, g.Positions)
	return err
}
