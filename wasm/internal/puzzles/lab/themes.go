package main

import (
	"fmt"
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/puzzles"
	"github.com/tabiya/tabiya/wasm/internal/puzzles/lab/theme"
)

// themes compares the themes that we give Lichess's puzzles with Lichess's own.
func themes(o *options) error {
	all, err := readLichess(o)
	if err != nil {
		return err
	}
	// Nothing is fitted here, so what the model of difficulty trains on can serve for tuning.
	share := split{training.to, 100}
	if o.tuning {
		share = training
	}
	tagged := slices.DeleteFunc(share.of(all), func(p puzzles.Puzzle) bool { return !isTagged(&p) })
	ours, theirs, both := map[puzzles.Theme]int{}, map[puzzles.Theme]int{}, map[puzzles.Theme]int{}
	for _, p := range tagged {
		for _, t := range p.Themes {
			theirs[t]++
		}
		for _, t := range theme.Of(&p) {
			ours[t]++
			both[t] += oneIf(p.Has(t))
		}
	}
	fmt.Printf("%d puzzles\n\n| Theme | We give it | Lichess does too | Share of Lichess's that we find |\n|---|--:|--:|--:|\n", len(tagged))
	for _, t := range puzzles.Themes {
		if theirs[t] > 0 {
			fmt.Printf("| %s | %d | %.1f%% | %.1f%% |\n", t, ours[t], percent(both[t], ours[t]), percent(both[t], theirs[t]))
		}
	}
	return nil
}

// isTagged reports whether a puzzle has been through Lichess's tagger, which always gives a length.
func isTagged(p *puzzles.Puzzle) bool {
	return slices.ContainsFunc([]puzzles.Theme{"oneMove", "short", "long", "veryLong"}, p.Has)
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(whole) }
