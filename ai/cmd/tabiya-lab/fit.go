package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/tabiya/tabiya/ai/internal/human"
	"github.com/tabiya/tabiya/ai/internal/lab/calibrate"
)

func runFit(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("fit", flag.ContinueOnError)
	folder := corpusFlag(flags)
	path := flags.String("out", "ai/internal/human/model.bin", "the file of weights to write")
	epochs := flags.Int("epochs", 8, "passes over the games")
	if err := parseFlagsOnly(flags, args); err != nil {
		return err
	}
	if *epochs < 1 {
		return errors.New("-epochs must be at least 1")
	}
	corpus, err := readCorpus(*folder)
	if err != nil {
		return err
	}
	weights, err := calibrate.Fit(ctx, corpus.Fitting, *epochs, func(epoch int, surprise float64) {
		fmt.Fprintf(os.Stderr, "epoch %d of %d: %.3f nats a move\n", epoch, *epochs, surprise)
	})
	if err != nil {
		return err
	}
	model, err := human.NewModel(weights)
	if err != nil {
		return err
	}
	if err := os.WriteFile(*path, weights, 0o644); err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "wrote %s, fitted to %d moves; its first idea was the move played in %.1f%% of %d held out\n",
		*path, len(corpus.Fitting), 100*calibrate.Foresight(model, corpus.HeldOut), len(corpus.HeldOut))
	return err
}

func corpusFlag(flags *flag.FlagSet) *string {
	return flags.String("people", publicData("human"), "a folder of PGN files of rated games")
}

func readCorpus(folder string) (calibrate.Corpus, error) {
	if folder == "" {
		return calibrate.Corpus{}, errors.New("name a folder of rated games with -people, or set TABIYA_DATA")
	}
	return calibrate.ReadCorpus(folder)
}

func parseFlagsOnly(flags *flag.FlagSet, args []string) error {
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("%s takes only flags, not %q", flags.Name(), flags.Arg(0))
	}
	return nil
}
