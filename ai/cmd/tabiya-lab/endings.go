package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/tabiya/tabiya/ai/internal/lab/endings"
	"github.com/tabiya/tabiya/ai/internal/lab/remote"
)

func runEndings(ctx context.Context, args []string, out io.Writer) error {
	const all = "KQK,KRK,KPK,KBBK,KBNK"
	flags := flag.NewFlagSet("endings", flag.ContinueOnError)
	names := flags.String("only", all, "the endings to play")
	games := flags.Int("games", 100, "random starts of each")
	nodes := flags.Int("nodes", 0, "nodes a move")
	moveTime := flags.Duration("movetime", 0, "time a move (100ms if no limit is given)")
	seed := flags.Uint64("seed", 1, "seed for the starts")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() != 1 {
		return errors.New("usage: tabiya-lab endings [flags] ENGINE\n" + engineHelp)
	}
	limits := remote.Limits(0, *nodes, *moveTime)
	if limits == "" {
		limits = remote.Limits(0, 0, 100*time.Millisecond)
	}
	var browser remote.Browser
	defer browser.Close()
	engine, err := starter(&browser, flags.Arg(0))(ctx)
	if err != nil {
		return err
	}
	defer engine.Close()
	for name := range strings.SplitSeq(*names, ",") {
		if endings.Basic[name] == nil {
			return fmt.Errorf("the ending %q is not one of %s", name, all)
		}
		report, err := tryEnding(engine, limits, name, *games, rand.New(rand.NewPCG(*seed, 0)))
		if err != nil {
			return err
		}
		if _, err := io.WriteString(out, report); err != nil {
			return err
		}
	}
	return nil
}

func tryEnding(engine *remote.Engine, limits, name string, games int, rng *rand.Rand) (string, error) {
	var report strings.Builder
	solution := endings.Solve(endings.Basic[name])
	mates, taken, needed, longest := 0, 0, 0, 0
	for range games {
		start := solution.RandomWin(rng)
		moves, mated, err := solution.Try(engine, limits, start)
		if err != nil {
			return "", err
		}
		if !mated {
			fmt.Fprintf(&report, "drawn after %d moves: %s\n", moves, start.FEN())
			continue
		}
		fewest, _ := solution.MateIn(&start)
		mates, taken, needed, longest = mates+1, taken+moves, needed+fewest, max(longest, moves)
	}
	mean := func(total int) float64 { return float64(total) / float64(max(mates, 1)) }
	fmt.Fprintf(&report, "%s: %d mates in %d games, in %.1f moves where %.1f would do, and %d at most\n",
		name, mates, games, mean(taken), mean(needed), longest)
	return report.String(), nil
}
