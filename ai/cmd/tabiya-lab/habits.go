package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/ai/internal/lab/calibrate"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
)

func runManners(ctx context.Context, args []string, out io.Writer) (err error) {
	flags := flag.NewFlagSet("manners", flag.ContinueOnError)
	folder, timedFolder := corpusFlag(flags), timedFlag(flags)
	ratings := levelsFlag(flags, 800, 1200, 1600, 2000)
	games := flags.Int("games", 100, "games for each level at each time control")
	pgnPath := flags.String("pgn", "", "append the games to this file")
	if err := parseFlagsOnly(flags, args); err != nil {
		return err
	}
	if *games < 1 {
		return errors.New("-games must be at least 1")
	}
	rated, err := readCorpus(*folder)
	if err != nil {
		return err
	}
	timed, err := readTimed(*timedFolder)
	if err != nil {
		return err
	}
	record, closeRecord, err := appendTo(*pgnPath)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, closeRecord()) }()

	people := append(rated.All(), timed.All()...)
	for _, rating := range *ratings {
		for _, terms := range []calibrate.Terms{{Manners: true, Base: 3 * time.Minute, Increment: 2 * time.Second}, {Manners: true, Base: 5 * time.Minute}} {
			var habits calibrate.Habits
			_, err := selfPlay(ctx, rating, ai.NoStyle, *games, terms, func(game *chess.Game, _ chess.Color) error {
				habits.Add(game)
				return pgn.Write(record, game)
			})
			if err != nil {
				return err
			}
			fmt.Fprintf(out, "%.0f+%.0f, level %d: %v\n          people: %v\n",
				terms.Base.Minutes(), terms.Increment.Seconds(), rating, habits, calibrate.PeoplesHabits(people, rating, terms))
		}
	}
	return nil
}

func runScholar(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("scholar", flag.ContinueOnError)
	folder, ratings := corpusFlag(flags), levelsFlag(flags, 400, 800, 1200, 1600, 2000)
	if err := parseFlagsOnly(flags, args); err != nil {
		return err
	}
	games, err := readCorpus(*folder)
	if err != nil {
		return err
	}
	for _, rating := range *ratings {
		level, err := calibrate.ScholarsMates(ctx, calibrate.Level(rating, ai.NoStyle, 1), 1000)
		if err != nil {
			return err
		}
		people := calibrate.PeoplesScholarsMates(games.All(), rating)
		fmt.Fprintf(out, "level %d: %v; people: %d of %d\n", rating, level, people.Times, people.Of)
	}
	return nil
}

func runStyles(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("styles", flag.ContinueOnError)
	ratings := levelsFlag(flags, 1200)
	games := flags.Int("games", 300, "games for each style at each level")
	only := flags.String("style", "", "the one style to try, if not all")
	if err := parseFlagsOnly(flags, args); err != nil {
		return err
	}
	if *games < 1 {
		return errors.New("-games must be at least 1")
	}
	tried := false
	for style := ai.Attacker; style <= ai.Keeper; style++ {
		if *only != "" && *only != style.String() {
			continue
		}
		tried = true
		for _, rating := range *ratings {
			taste := calibrate.Taste{Style: style}
			score, err := selfPlay(ctx, rating, style, *games, calibrate.Terms{}, func(game *chess.Game, styled chess.Color) error {
				taste.Add(game, styled)
				return nil
			})
			if err != nil {
				return err
			}
			elo, margin := score.Elo()
			fmt.Fprintf(out, "%v at %d: %+.0f ± %.0f Elo; %v\n", style, rating, elo, margin, taste)
		}
	}
	if !tried {
		return fmt.Errorf("there is no style %q", *only)
	}
	return nil
}

// selfPlay plays a level with a style against the same level with none.
func selfPlay(ctx context.Context, rating int, style ai.Style, games int, terms calibrate.Terms, record func(*chess.Game, chess.Color) error) (calibrate.Score, error) {
	name := fmt.Sprint("level ", rating)
	sides := [2]calibrate.Contestant{{Name: name, Play: calibrate.Level(rating, style, 1)}, {Name: name, Play: calibrate.Level(rating, ai.NoStyle, 2)}}
	return calibrate.Duel(ctx, sides, slices.Repeat([]chess.Position{chess.Start()}, games), terms, record)
}
