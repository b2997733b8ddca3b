package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/ai/internal/lab/calibrate"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
)

func runLadder(ctx context.Context, args []string, out io.Writer) (err error) {
	flags := flag.NewFlagSet("ladder", flag.ContinueOnError)
	ratings := levelsFlag(flags, 400, 800, 1200, 1600, 2000, 2400)
	games := flags.Int("games", 100, "games for each step")
	seed := flags.Uint64("seed", 1, "seed for the levels' choices")
	chess960 := flags.Bool("chess960", false, "start from random Chess960 positions")
	pgnPath := flags.String("pgn", "", "append the games to this file")
	if err := parseFlagsOnly(flags, args); err != nil {
		return err
	}
	if *games < 1 {
		return errors.New("-games must be at least 1")
	}
	starts, err := ladderStarts(*games, *chess960, *seed)
	if err != nil {
		return err
	}
	record, closeRecord, err := appendTo(*pgnPath)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, closeRecord()) }()

	below := calibrate.Contestant{Name: "a novice", Play: calibrate.Novice(*seed)}
	for _, rating := range *ratings {
		level := calibrate.Contestant{Name: fmt.Sprint("level ", rating), Play: calibrate.Level(rating, ai.NoStyle, *seed)}
		score, err := calibrate.Duel(ctx, [2]calibrate.Contestant{level, below}, starts, calibrate.Terms{}, func(game *chess.Game, _ chess.Color) error {
			return pgn.Write(record, game)
		})
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(out, "%s against %s: +%d =%d -%d, %.1f%%\n",
			level.Name, below.Name, score.Wins, score.Draws, score.Losses, 100*score.Share()); err != nil {
			return err
		}
		below = level
	}
	return nil
}

func ladderStarts(games int, chess960 bool, seed uint64) (starts []chess.Position, err error) {
	random := rand.New(rand.NewPCG(seed, 0))
	start := chess.Start()
	for i := range games {
		if chess960 && i%2 == 0 {
			if start, err = chess.Start960(random.IntN(960)); err != nil {
				return nil, err
			}
		}
		starts = append(starts, start)
	}
	return starts, nil
}
