package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"

	"github.com/tabiya/tabiya/ai/internal/lab/dataset"
	"github.com/tabiya/tabiya/ai/internal/lab/remote"
	"github.com/tabiya/tabiya/ai/internal/lab/teacher"
)

const labellerHelp = "the labelling engine; any but Stockfish 15.1 is asked over UCI, which is far slower"

func runData(ctx context.Context, args []string, out io.Writer) error {
	var g dataset.Generator
	flags := flag.NewFlagSet("data", flag.ContinueOnError)
	engine := flags.String("engine", "stockfish", labellerHelp)
	path := flags.String("out", "bin/positions.bin", "the data file, which is appended to")
	flags.IntVar(&g.Positions, "positions", 200_000_000, "stop when the file holds this many")
	flags.IntVar(&g.Skip, "skip", 0, "plies to play between those whose positions are kept")
	flags.IntVar(&g.Workers, "workers", 2, "games to play at once")
	flags.Uint64Var(&g.Seed, "seed", 1, "seed for the starting positions")
	if err := parseFlagsOnly(flags, args); err != nil {
		return err
	}
	if g.Skip < 0 || g.Workers < 1 {
		return errors.New("-skip must be at least 0, and -workers at least 1")
	}
	var browser remote.Browser
	defer browser.Close()
	g.Hire = (&teacher.Source{Start: starter(&browser, *engine)}).Hire
	progress := ticker()
	g.Progress = func(positions int) { progress("%d of %d positions", positions, g.Positions) }
	if err := g.Fill(ctx, *path); err != nil {
		return err
	}
	_, err := fmt.Fprintf(out, "%s holds at least %d positions\n", *path, g.Positions)
	return err
}
