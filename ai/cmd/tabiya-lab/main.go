// Tabiya-lab is the engine's workshop: it plays matches, solves test suites,
// makes training data, trains the network and calibrates the levels. Run it
// with no arguments for a list of commands.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
)

// A command writes its results to out, and its progress to standard error.
type command struct {
	name, summary string
	run           func(ctx context.Context, args []string, out io.Writer) error
}

var commands = []command{
	{"match", "play two UCI engines against each other", runMatch},
	{"epd", "try an engine on a suite of problems", runEPD},
	{"endings", "try an engine on the basic mates, against a perfect defence", runEndings},
	{"bench", "measure the worker in a browser, beside a peer", runBench},
	{"data", "generate training positions, labelled by another engine", runData},
	{"train", "train a network on that data", runTrain},
	{"network", "do both, with their defaults", runNetwork},
	{"fit", "fit the levels' model to people's games", runFit},
	{"openings", "count people's openings, for the explorer and the levels' book", runOpenings},
	{"predict", "score that model's predictions of people's moves", runPredict},
	{"measure", "compare the levels' moves with people's", runMeasure},
	{"ladder", "play each level against the one below", runLadder},
	{"manners", "compare the levels' use of the clock and resigning with people's", runManners},
	{"scholar", "count how often the levels, and people, allow Scholar's mate", runScholar},
	{"styles", "play each style against the plain level", runStyles},
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout)
	if err != nil && ctx.Err() != nil {
		err = errors.New("interrupted")
	}
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "tabiya-lab:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	lines := []string{"usage: tabiya-lab COMMAND [flags]; -h lists a command's flags"}
	for _, c := range commands {
		if len(args) > 0 && args[0] == c.name {
			return c.run(ctx, args[1:], out)
		}
		lines = append(lines, fmt.Sprintf("  %-8s %s", c.name, c.summary))
	}
	usage := strings.Join(lines, "\n")
	if len(args) > 0 && args[0] != "help" && args[0] != "-h" && args[0] != "--help" {
		return fmt.Errorf("there is no command %q\n%s", args[0], usage)
	}
	_, err := fmt.Fprintln(out, usage)
	return err
}
