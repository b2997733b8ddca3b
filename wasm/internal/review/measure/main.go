// Measure checks the review against public Lichess data, with the same engine
// and node budgets as in the browser. Searches are limited by nodes, so the
// figures are the same on any machine.
//
//	measure [flags] games     judgements against Lichess's evaluations, and reasons against Stockfish
//	measure [flags] puzzles   motifs against the themes of Lichess's puzzles
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
)

type options struct {
	data        string
	development bool
	limit, skip int
	judgeNodes  int
	verbose     bool
}

// includes reports whether the item at index is in the chosen half of its file.
// The review was developed on the even items and is reported on the odd ones.
func (o options) includes(index int) bool { return (index%2 == 0) == o.development }

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "measure:", err)
		os.Exit(1)
	}
}

func run() error {
	var o options
	flag.StringVar(&o.data, "data", os.Getenv("TABIYA_DATA"), "the `folder` of public test data")
	flag.BoolVar(&o.development, "dev", false, "use the development half of the file instead of the held-out half")
	flag.IntVar(&o.limit, "n", 0, "stop after this many games or puzzles (0 for all)")
	flag.IntVar(&o.skip, "skip", 0, "pass over this many games first")
	flag.IntVar(&o.judgeNodes, "judge", 300_000, "the `nodes` that Stockfish searches in each position")
	flag.BoolVar(&o.verbose, "v", false, "print every reason")
	cachePath := flag.String("cache", "", "keep searches in this `file`, to try new reasons without searching again")
	flag.Parse()

	measure := map[string]func(options, *reviewer) error{"games": measureGames, "puzzles": measurePuzzles}[flag.Arg(0)]
	switch {
	case measure == nil || flag.NArg() != 1:
		return errors.New("usage: measure [flags] games|puzzles")
	case o.data == "":
		return errors.New("name the folder of public test data with -data or TABIYA_DATA")
	}
	kept, err := openCache(*cachePath)
	if err != nil {
		return err
	}
	err = measure(o, &reviewer{cache: kept})
	return errors.Join(err, kept.save())
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

func percent(part, whole int) string {
	if whole == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f%%", 100*float64(part)/float64(whole))
}
