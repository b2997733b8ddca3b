package main

import (
	"context"
	"flag"
	"io"
)

// runNetwork is the recipe for the shipped network.
func runNetwork(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("network", flag.ContinueOnError)
	engine := flags.String("engine", "stockfish", "the labelling engine")
	data := flags.String("data", "bin/positions.bin", "the data file; what it holds already is kept")
	path := flags.String("out", "bin/tabiya.nnue", "where to write the network")
	if err := flags.Parse(args); err != nil {
		return err
	}
	for _, stage := range [][]string{
		{"-skip=0", "-seed=1", "-positions=10400000"},
		{"-skip=4", "-seed=3", "-positions=17800000"},
	} {
		if err := runData(ctx, append(stage, "-engine", *engine, "-out", *data), out); err != nil {
			return err
		}
	}
	return runTrain(ctx, []string{"-data", *data, "-out", *path}, out)
}
