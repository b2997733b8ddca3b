package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/tabiya/tabiya/ai/internal/lab/match"
	"github.com/tabiya/tabiya/ai/internal/lab/remote"
	"github.com/tabiya/tabiya/ai/internal/lab/suite"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
)

func runMatch(ctx context.Context, args []string, out io.Writer) (err error) {
	var m match.Match
	var rules match.Player
	var test *match.SPRT
	flags := flag.NewFlagSet("match", flag.ContinueOnError)
	book := flags.String("openings", publicData("openings/balanced.epd"), "an EPD file of starting positions")
	seed := flags.Uint64("seed", 1, "seed for the order of the openings")
	pgnPath := flags.String("pgn", "", "append the games to this file")
	flags.IntVar(&m.Games, "games", 200, "the most games to play")
	flags.IntVar(&m.Concurrency, "concurrency", 1, "games to play at once")
	flags.BoolVar(&m.Adjudicate, "adjudicate", true, "end a game when both engines agree on its result")
	flags.IntVar(&rules.Depth, "depth", 0, "depth a move")
	flags.IntVar(&rules.Nodes, "nodes", 0, "nodes a move")
	flags.DurationVar(&rules.MoveTime, "movetime", 0, "time a move (100ms if no limit is given)")
	flags.DurationVar(&rules.Clock, "clock", 0, "time a game")
	flags.DurationVar(&rules.Increment, "increment", 0, "time added to the clock after each move")
	flags.Func("sprt", "stop when a sequential test decides between two leads in Elo, such as `0,10`", func(text string) error {
		test = new(match.SPRT)
		if _, err := fmt.Sscanf(text, "%f,%f", &test.Low, &test.High); err != nil || test.Low >= test.High {
			return errors.New("want two numbers, the lower first")
		}
		return nil
	})
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() != 2 {
		return errors.New("usage: tabiya-lab match [flags] ENGINE ENGINE\n" + engineHelp)
	}
	if rules.Depth <= 0 && rules.Nodes <= 0 && rules.MoveTime <= 0 && rules.Clock <= 0 {
		rules.MoveTime = 100 * time.Millisecond
	}
	var browser remote.Browser
	defer browser.Close()
	for i := range m.Players {
		m.Players[i] = rules
		m.Players[i].Start = starter(&browser, flags.Arg(i))
	}
	if m.Openings, err = shuffledOpenings(*book, *seed); err != nil {
		return err
	}
	record, done, err := appendTo(*pgnPath)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, done()) }()
	return playMatch(ctx, &m, test, record, out)
}

func shuffledOpenings(path string, seed uint64) ([]chess.Position, error) {
	if path == "" {
		return nil, errors.New("name a file of openings with -openings, or set TABIYA_DATA")
	}
	problems, err := suite.Load(path)
	var openings []chess.Position
	for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(len(problems)) {
		openings = append(openings, problems[i].Position)
	}
	return openings, err
}

func playMatch(ctx context.Context, m *match.Match, test *match.SPRT, record, out io.Writer) error {
	var recordErr error
	progress := ticker()
	m.Finished = func(pair [2]*chess.Game, t *match.Tally) bool {
		decided := test != nil && test.Decide(t)
		progress("%v%s", t, standing(test, t))
		recordErr = errors.Join(recordErr, pgn.Write(record, pair[0]), pgn.Write(record, pair[1]))
		return recordErr == nil && !decided
	}
	tally, err := m.Play(ctx)
	if tally.Effort[0].Moves+len(tally.Faults) == 0 {
		return err
	}
	var report strings.Builder
	fmt.Fprintf(&report, "%v%s\n", &tally, standing(test, &tally))
	for i, e := range tally.Effort {
		moves := max(e.Moves, 1)
		fmt.Fprintf(&report, "engine %d: %d nodes and %v a move, %v at most\n", i+1, e.Nodes/int64(moves),
			(e.Time / time.Duration(moves)).Round(100*time.Microsecond), e.Longest.Round(time.Millisecond))
	}
	fmt.Fprintf(&report, "crashes, illegal moves and losses on time: %d\n", len(tally.Faults))
	for _, fault := range tally.Faults {
		fmt.Fprintln(&report, " ", fault)
	}
	_, writeErr := io.WriteString(out, report.String())
	return errors.Join(err, recordErr, writeErr)
}

// standing describes the sequential test, if there is one.
func standing(test *match.SPRT, t *match.Tally) string {
	if test == nil {
		return ""
	}
	return fmt.Sprintf(", LLR %.2f of ±%.2f: %s", test.Ratio(t), match.SPRTBound, cmp.Or(test.Verdict, "undecided"))
}
