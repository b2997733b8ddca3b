package main

import (
	"context"
	"flag"
	"fmt"
	"io"

	"github.com/tabiya/tabiya/ai/internal/lab/calibrate"
	"github.com/tabiya/tabiya/ai/internal/lab/corpus"
)

func runPredict(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("predict", flag.ContinueOnError)
	folder, tuning := corpusFlag(flags), tuningFlag(flags)
	ratings := levelsFlag(flags, 1000, 1400, 1800)
	positions := flags.Int("positions", 50_000, "the most positions for each rating")
	if err := parseFlagsOnly(flags, args); err != nil {
		return err
	}
	games, err := gamesToMeasure(*folder, *tuning)
	if err != nil {
		return err
	}
	var favourite, crossEntropy float64
	for _, rating := range *ratings {
		sample := corpus.Sample(corpus.Band(games, rating), *positions, corpus.Any)
		if len(sample) == 0 {
			return fmt.Errorf("there are no moves by people near %d", rating)
		}
		f, err := calibrate.Predict(ctx, sample)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "near %d, %d positions: favourite %v, %.3f nats\n", rating, len(sample), f.Favourite, f.CrossEntropy)
		favourite += f.Favourite.Percent() / float64(len(*ratings))
		crossEntropy += f.CrossEntropy / float64(len(*ratings))
	}
	_, err = fmt.Fprintf(out, "mean: favourite %.1f%%, %.3f nats\n", favourite, crossEntropy)
	return err
}
