package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
)

// play runs a game against the computer in the terminal.
func play(args []string, in io.Reader, out io.Writer) error {
	flags := flag.NewFlagSet("play", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	level := flags.String("level", "1200", "the computer's `rating`, from 400 to 2400, or max")
	side := flags.String("side", "white", "your `colour`: white, black or random")
	fen := flags.String("fen", "", "start from this `position`")
	chess960 := flags.Bool("chess960", false, "play Chess960, from a random start unless -fen gives one")
	think := flags.Duration("think", time.Second, "the `time` that level max takes over a move")
	seed := flags.Uint64("seed", 0, "make the computer's choices repeatable")
	if err := flags.Parse(args); err != nil {
		if errors.Is(err, flag.ErrHelp) {
			flags.SetOutput(out)
			flags.Usage()
		}
		return err
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("play takes only flags, such as -level 800 -side black, not %q", flags.Arg(0))
	}
	if *think <= 0 {
		return errors.New("the time to think must be positive")
	}

	t := terminal{in: bufio.NewReader(in), out: bufio.NewWriter(out), think: *think, seed: *seed}
	if t.seed == 0 {
		t.seed = rand.Uint64()
	}
	random := rand.New(rand.NewPCG(t.seed, 0))
	var start chess.Position
	var errs [3]error
	t.rating, errs[0] = parseLevel(*level)
	t.side, errs[1] = parseSide(*side, random)
	start, errs[2] = startingPosition(*fen, *chess960, random)
	if err := errors.Join(errs[:]...); err != nil {
		return err
	}
	return t.run(start)
}

// parseLevel returns a rating, or zero for full strength.
func parseLevel(text string) (int, error) {
	if strings.EqualFold(text, "max") {
		return 0, nil
	}
	rating, err := strconv.Atoi(text)
	if err != nil || rating < ai.MinRating || rating > ai.MaxRating {
		return 0, fmt.Errorf("the level must be a rating from %d to %d, or max, not %q", ai.MinRating, ai.MaxRating, text)
	}
	return rating, nil
}

func parseSide(text string, random *rand.Rand) (chess.Color, error) {
	switch strings.ToLower(text) {
	case "white", "w":
		return chess.White, nil
	case "black", "b":
		return chess.Black, nil
	case "random":
		return chess.Color(random.IntN(2)), nil
	}
	return 0, fmt.Errorf("the side must be white, black or random, not %q", text)
}

func startingPosition(fen string, chess960 bool, random *rand.Rand) (chess.Position, error) {
	switch {
	case fen != "":
		setup, err := chess.ParseSetup(fen)
		if err != nil {
			return chess.Position{}, err
		}
		setup.Chess960 = setup.Chess960 || chess960
		return setup.Position()
	case chess960:
		return chess.Start960(random.IntN(960))
	}
	return chess.Start(), nil
}
