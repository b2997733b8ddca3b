package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/tabiya/tabiya/ai/internal/lab/dataset"
	"github.com/tabiya/tabiya/ai/internal/lab/train"
)

func runTrain(ctx context.Context, args []string, out io.Writer) error {
	var plan train.Plan
	flags := flag.NewFlagSet("train", flag.ContinueOnError)
	data := flags.String("data", "bin/positions.bin", "the data file")
	path := flags.String("out", "bin/tabiya.nnue", "where to write the network")
	flags.IntVar(&plan.Visits, "visits", 600_000_000, "positions to learn from, counting repeats")
	flags.Float64Var(&plan.Rate, "rate", 0.0025, "the highest learning rate")
	flags.Float64Var(&plan.Decay, "decay", 0.05, "weight decay")
	flags.Uint64Var(&plan.Seed, "seed", 1, "seed for the first weights and the shuffling")
	if err := flags.Parse(args); err != nil {
		return err
	}
	// A missing folder should not come to light only when the training is over.
	if err := os.MkdirAll(filepath.Dir(*path), 0o755); err != nil {
		return err
	}
	samples, err := dataset.Load(*data)
	if err != nil {
		return err
	}
	start := time.Now()
	plan.Progress = func(visits int, trainingLoss, testLoss float64) {
		fmt.Fprintf(os.Stderr, "%3.0f%%  loss %.6f  on held-out positions %.6f  %v\n",
			100*float64(visits)/float64(plan.Visits), trainingLoss, testLoss, time.Since(start).Round(time.Second))
	}
	net, err := plan.Run(ctx, samples)
	if err != nil {
		return err
	}
	if err := os.WriteFile(*path, net.Encode(), 0o644); err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "wrote %s, trained on %d positions\n", *path, len(samples))
	return err
}
