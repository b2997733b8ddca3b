// Lab mines, rates and checks the puzzles. docs/puzzle-mining.md describes its commands.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"os"
)

type options struct {
	work, web, data string
	n               int
	seed            uint64
	tuning          bool
}

// count is the flag -n, or else the command's own number.
func (o *options) count(usual int) int { return cmp.Or(o.n, usual) }

var commands = map[string]func(*options) error{
	"play": play, "hunt": hunt, "harden": harden, "ship": ship,
	"check": check, "fit": fit, "ratings": ratings, "themes": themes,
}

func main() {
	var o options
	flag.StringVar(&o.work, "work", "bin/puzzles", "the `folder` of work files")
	flag.StringVar(&o.web, "web", "web", "the `folder` that holds the parts' folder")
	flag.StringVar(&o.data, "data", os.Getenv("TABIYA_DATA"), "the `folder` of public test data")
	flag.IntVar(&o.n, "n", 0, "how many games or puzzles, or the least rating to harden; each command has its usual number")
	flag.Uint64Var(&o.seed, "seed", 1, "of the sample to check")
	flag.BoolVar(&o.tuning, "tuning", false, "measure on the Lichess puzzles kept for tuning, and spare those held out")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: lab [flags] play|hunt|harden|ship|check|fit|ratings|themes")
		flag.PrintDefaults()
	}
	flag.Parse()
	command, known := commands[flag.Arg(0)]
	if !known || flag.NArg() != 1 {
		flag.Usage()
		os.Exit(2)
	}
	if err := command(&o); err != nil {
		fmt.Fprintln(os.Stderr, "lab:", err)
		os.Exit(1)
	}
}
