package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/tabiya/tabiya/ai/internal/lab/people"
)

func runFit(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("fit", flag.ContinueOnError)
	folder, timedFolder := corpusFlag(flags), timedFlag(flags)
	path := flags.String("out", "ai/internal/human/model.bin", "the file of weights to write")
	work := flags.String("work", "bin/people", "the folder for examples and checkpoints; empty it after changing the traits or the engine's network")
	design := people.Shipped
	flags.IntVar(&design.Epochs, "epochs", design.Epochs, "passes over the games")
	flags.IntVar(&design.Games, "games", design.Games, "the most games to learn moves from")
	flags.IntVar(&design.Width, "width", design.Width, "of the look network's rows, a multiple of 32")
	flags.IntVar(&design.Products, "products", design.Products, "how many of those columns are multiplied")
	flags.IntVar(&design.Hidden, "hidden", design.Hidden, "the width of its second layer, a multiple of 32")
	if err := parseFlagsOnly(flags, args); err != nil {
		return err
	}
	if design.Epochs < 1 || design.Games < 1 {
		return errors.New("-epochs and -games must be at least 1")
	}
	games, err := readCorpus(*folder)
	if err != nil {
		return err
	}
	timed, err := readTimed(*timedFolder)
	if err != nil {
		return err
	}
	workshop := people.Workshop{Corpus: games, Folder: *work, Log: os.Stderr}
	model, err := workshop.Model(ctx, design, timed.Fitting)
	if err != nil {
		return err
	}
	if err := os.WriteFile(*path, model.Encode(), 0o644); err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "wrote %s; score it with predict -tuning\n", *path)
	return err
}
