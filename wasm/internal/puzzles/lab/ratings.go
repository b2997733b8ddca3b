package main

import (
	"fmt"
	"hash/crc32"
	"math"
	"os"

	"github.com/tabiya/tabiya/wasm/internal/puzzles"
	"github.com/tabiya/tabiya/wasm/internal/puzzles/lab/difficulty"
)

const weightsFile = "wasm/internal/puzzles/lab/difficulty/weights.txt"

// A split is a share of Lichess's puzzles, by a hash of the id: from one percentile up to another.
type split struct{ from, to uint32 }

// The rest are left out, so that a fit takes two minutes.
var heldOut, tuning, training = split{0, 5}, split{5, 10}, split{10, 40}

func (s split) of(all []puzzles.Puzzle) (some []puzzles.Puzzle) {
	for _, p := range all {
		percentile := crc32.ChecksumIEEE([]byte(p.ID)) % 100
		if s.from <= percentile && percentile < s.to {
			some = append(some, p)
		}
	}
	return some
}

// measured is the split that a measurement uses.
func (o *options) measured() split {
	if o.tuning {
		return tuning
	}
	return heldOut
}

// fit fits the model of difficulty, and writes its weights into the source tree.
func fit(o *options) error {
	all, err := readLichess(o)
	if err != nil {
		return err
	}
	examples, err := examplesOf(training.of(all))
	if err != nil {
		return err
	}
	fmt.Printf("fitting to %d puzzles\n", len(examples))
	return os.WriteFile(weightsFile, []byte(difficulty.Fit(examples).String()), 0o644)
}

func examplesOf(rated []puzzles.Puzzle) (examples []difficulty.Example, err error) {
	var examiner difficulty.Examiner
	for i := range rated {
		features, err := examiner.Features(&rated[i])
		if err != nil {
			return nil, fmt.Errorf("puzzle %s: %w", rated[i].ID, err)
		}
		examples = append(examples, difficulty.Example{Features: features, Rating: rated[i].Rating})
	}
	return examples, nil
}

// ratings compares the model's estimates with Lichess's ratings.
func ratings(o *options) error {
	model, err := difficulty.Fitted()
	if err != nil {
		return err
	}
	all, err := readLichess(o)
	if err != nil {
		return err
	}
	examples, err := examplesOf(o.measured().of(all))
	if err != nil {
		return err
	}
	fmt.Println("| Puzzles | Number | Root mean square error | Mean error | Deviation of the ratings |\n|---|--:|--:|--:|--:|")
	report := func(name string, includes func(e difficulty.Example, estimate int) bool) {
		var misses, actual moments
		for _, e := range examples {
			estimate := model.Rating(e.Features)
			if includes(e, estimate) {
				misses.add(estimate - e.Rating)
				actual.add(e.Rating)
			}
		}
		fmt.Printf("| %s | %.0f | %.0f | %+.0f | %.0f |\n", name, misses.n, misses.rms(), misses.mean(), actual.deviation())
	}
	report("All", func(difficulty.Example, int) bool { return true })
	report("Mates", func(e difficulty.Example, _ int) bool { return e.Features["mate"] == 1 })
	report("Others", func(e difficulty.Example, _ int) bool { return e.Features["mate"] == 0 })
	for _, part := range puzzles.Parts {
		report(fmt.Sprintf("Estimated %d to %d", part.Lowest, part.Highest), func(_ difficulty.Example, estimate int) bool {
			return part.Lowest <= estimate && estimate <= part.Highest
		})
	}
	return nil
}

type moments struct{ n, sum, squares float64 }

func (m *moments) add(value int) {
	m.n++
	m.sum += float64(value)
	m.squares += float64(value * value)
}

func (m *moments) mean() float64      { return m.sum / m.n }
func (m *moments) rms() float64       { return math.Sqrt(m.squares / m.n) }
func (m *moments) deviation() float64 { return math.Sqrt(m.squares/m.n - m.mean()*m.mean()) }
