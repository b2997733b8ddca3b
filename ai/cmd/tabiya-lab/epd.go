package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/tabiya/tabiya/ai/internal/lab/remote"
	"github.com/tabiya/tabiya/ai/internal/lab/suite"
)

func runEPD(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("epd", flag.ContinueOnError)
	depth := flags.Int("depth", 0, "depth a position")
	nodes := flags.Int("nodes", 0, "nodes a position")
	moveTime := flags.Duration("movetime", 0, "time a position (1s if no limit is given)")
	concurrency := flags.Int("concurrency", 1, "engines to run at once")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() != 2 {
		return errors.New("usage: tabiya-lab epd [flags] ENGINE FILE\n" + engineHelp)
	}
	limits := remote.Limits(*depth, *nodes, *moveTime)
	if limits == "" {
		limits = remote.Limits(0, 0, time.Second)
	}
	problems, err := suite.Load(flags.Arg(1))
	if err != nil {
		return err
	}
	var browser remote.Browser
	defer browser.Close()
	replies, err := solve(ctx, starter(&browser, flags.Arg(0)), problems, limits, max(*concurrency, 1))
	if err != nil {
		return err
	}
	var report strings.Builder
	solved := 0
	for i, p := range problems {
		if r := replies[i]; p.SolvedBy(r) {
			solved++
		} else {
			fmt.Fprintf(&report, "missed %s: played %s, score %d, depth %d\n", p.ID, r.Move, r.Score, r.Depth)
		}
	}
	_, err = fmt.Fprintf(out, "%ssolved %d of %d\n", &report, solved, len(problems))
	return err
}

// solve searches every problem afresh, sharing them out among several engines.
func solve(ctx context.Context, start func(context.Context) (*remote.Engine, error), problems []suite.Problem, limits string, engines int) ([]remote.Reply, error) {
	replies, errs := make([]remote.Reply, len(problems)), make([]error, engines)
	progress := ticker()
	share := func(first int) error {
		engine, err := start(ctx)
		if err != nil {
			return err
		}
		defer engine.Close()
		for i := first; i < len(problems); i += engines {
			if first == 0 {
				progress("%d of %d", i, len(problems))
			}
			if err := engine.NewGame(); err != nil {
				return err
			}
			if replies[i], err = engine.Search("fen "+problems[i].Position.FEN(), limits); err != nil {
				return fmt.Errorf("%s: %w", problems[i].ID, err)
			}
		}
		return nil
	}
	var running sync.WaitGroup
	for i := range engines {
		running.Go(func() { errs[i] = share(i) })
	}
	running.Wait()
	return replies, errors.Join(errs...)
}
