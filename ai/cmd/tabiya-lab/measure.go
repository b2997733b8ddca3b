package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/ai/internal/lab/calibrate"
	"github.com/tabiya/tabiya/ai/internal/lab/corpus"
	"github.com/tabiya/tabiya/ai/internal/lab/remote"
)

func runMeasure(ctx context.Context, args []string, out io.Writer) (err error) {
	flags := flag.NewFlagSet("measure", flag.ContinueOnError)
	folder := corpusFlag(flags)
	ratings := levelsFlag(flags, 1000, 1400, 1800)
	positions := flags.Int("positions", 2000, "the most positions for each level")
	program := flags.String("judge", "stockfish", "the engine that judges the moves")
	cache := flags.String("cache", judgementsFile(), "the file that keeps its judgements")
	seed := flags.Uint64("seed", 1, "seed for the levels' choices")
	tuning := tuningFlag(flags)
	bare := flags.Bool("bare", false, "show each position without the moves before it")
	if err := parseFlagsOnly(flags, args); err != nil {
		return err
	}
	games, err := gamesToMeasure(*folder, *tuning)
	if err != nil {
		return err
	}
	engine, err := remote.StartProcess(ctx, *program, "Hash=1")
	if err != nil {
		return err
	}
	defer engine.Close()
	judge, err := calibrate.NewJudge(engine, *cache)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, judge.Close()) }()

	for _, rating := range *ratings {
		band := corpus.Band(games, rating)
		if len(band) == 0 || *positions < 1 {
			return fmt.Errorf("there are no positions to measure level %d on", rating)
		}
		play := calibrate.Level(rating, ai.NoStyle, *seed)
		if *bare {
			play = calibrate.Forgetful(play)
		}
		likeness, err := calibrate.Measure(ctx, play, band, *positions, judge)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(out, "level %d, %v\n", rating, likeness); err != nil {
			return err
		}
	}
	return nil
}

func judgementsFile() string {
	folder, err := os.UserCacheDir()
	if err != nil {
		folder = os.TempDir()
	}
	return filepath.Join(folder, "tabiya-lab", "judgements.tsv")
}
