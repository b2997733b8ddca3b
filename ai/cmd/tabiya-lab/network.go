package main

import (
	"context"
	"flag"
	"io"
)

// runNetwork trains a network from nothing. The defaults of data and train are the shipped one's first run.
func runNetwork(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("network", flag.ContinueOnError)
	engine := flags.String("engine", "stockfish", labellerHelp)
	data := flags.String("data", "bin/positions.bin", "the data file; what it holds already is kept")
	path := flags.String("out", "bin/tabiya.nnue", "where to write the network")
	if err := parseFlagsOnly(flags, args); err != nil {
		return err
	}
	if err := runData(ctx, []string{"-engine", *engine, "-out", *data}, out); err != nil {
		return err
	}
	return runTrain(ctx, []string{"-data", *data, "-out", *path}, out)
}
