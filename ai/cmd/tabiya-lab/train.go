package main

import (
	"context"
	"flag"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/tabiya/tabiya/ai/internal/lab/dataset"
	"github.com/tabiya/tabiya/ai/internal/lab/train"
	"github.com/tabiya/tabiya/ai/internal/nnue"
)

func runTrain(ctx context.Context, args []string, out io.Writer) (err error) {
	var plan train.Plan
	flags := flag.NewFlagSet("train", flag.ContinueOnError)
	data := flags.String("data", "bin/positions.bin", "the data file")
	path := flags.String("out", "bin/tabiya.nnue", "where to write the network")
	from := flags.String("from", "", "a network to start from, in place of random weights")
	flags.IntVar(&plan.Workers, "workers", runtime.NumCPU(), "threads to train on")
	flags.Int64Var(&plan.Visits, "visits", 620_000_000, "positions to learn from, counting repeats")
	flags.Float64Var(&plan.Rate, "rate", 0.002, "the highest learning rate")
	flags.Float64Var(&plan.Decay, "decay", 0.04, "weight decay")
	flags.Uint64Var(&plan.Seed, "seed", 1, "seed for the first weights")
	if err := parseFlagsOnly(flags, args); err != nil {
		return err
	}
	// A missing folder should not come to light only when the training is over.
	if err := os.MkdirAll(filepath.Dir(*path), 0o755); err != nil {
		return err
	}
	var weights []byte
	if *from != "" {
		if weights, err = os.ReadFile(*from); err != nil {
			return err
		}
		if plan.From, err = nnue.Decode(weights); err != nil {
			return fmt.Errorf("%s: %w", *from, err)
		}
	}
	samples, err := dataset.Load(*data)
	if err != nil {
		return err
	}
	// A checkpoint is of use only to the run that left it.
	recipe := fmt.Append(weights, len(samples), plan.Visits, plan.Rate, plan.Decay, plan.Seed)
	plan.Checkpoint = fmt.Sprintf("%s.%08x.checkpoint", *path, crc32.ChecksumIEEE(recipe))
	start := time.Now()
	plan.Progress = func(visits int64, trainingLoss, testLoss float64) {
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
	if err := os.Remove(plan.Checkpoint); err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "wrote %s, trained on %d positions\n", *path, len(samples))
	return err
}
