package main

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/puzzles"
	"github.com/tabiya/tabiya/wasm/internal/puzzles/lab/engine"
	"github.com/tabiya/tabiya/wasm/internal/puzzles/lab/mine"
)

// Stockfish agrees with a puzzle if at each of the solver's decisions the move is its first
// choice, that leaves the solver well ahead, and the review would call any other a mistake.
const (
	checkLimit  = "depth 18"
	wellAhead   = 60 // in winning chance: 110 centipawns
	mistakeLoss = 10
	blunderLoss = 15 // a stricter figure, given beside the other
)

// A verdict is the worst that Stockfish says of a puzzle's decisions.
type verdict struct {
	chance float64 // after the solver's move
	lead   float64 // of that move over the next best; zero if it is not the first choice
}

func (v verdict) agrees(loss float64) bool { return v.chance >= wellAhead && v.lead >= loss }

// check asks Stockfish about a random sample of n shipped puzzles.
func check(o *options) error {
	all, err := readShipped(o)
	if err != nil {
		return err
	}
	verdicts, err := openJournal(o, "check.tsv")
	if err != nil {
		return err
	}
	defer verdicts.close()
	stockfish, err := engine.StartStockfish()
	if err != nil {
		return err
	}
	defer stockfish.Close()
	size := min(o.count(1000), len(all))
	var agreed, strictly, searched int
	shuffle(all, o.seed)
	for i := range size {
		p := &all[i]
		text, err := verdicts.once(keyOf(p), func() (string, error) {
			v, err := judge(stockfish, p)
			return fmt.Sprint(v.chance, v.lead), err
		})
		if err != nil {
			return err
		}
		var v verdict
		if _, err := fmt.Sscan(text, &v.chance, &v.lead); err != nil {
			return err
		}
		agreed += oneIf(v.agrees(mistakeLoss))
		strictly += oneIf(v.agrees(blunderLoss))
		searched += oneIf(v != unsearched)
		if !v.agrees(mistakeLoss) {
			fmt.Printf("chance %.0f, lead %.0f: %s", v.chance, v.lead, row(p))
		}
	}
	fmt.Printf("Stockfish at %s agrees with %d of %d, out of %d shipped.\n", checkLimit, agreed, size, len(all))
	fmt.Printf("In %d, any other move is even a blunder. %d needed no search, as a mate in one does not.\n", strictly, size-searched)
	return nil
}

// shuffle orders puzzles by a hash, so that a sample changes no more than the puzzles do.
func shuffle(all []puzzles.Puzzle, seed uint64) {
	hashes := map[string]string{}
	for _, p := range all {
		hash := sha256.Sum256(fmt.Append(nil, seed, " ", p.ID))
		hashes[p.ID] = string(hash[:])
	}
	slices.SortFunc(all, func(a, b puzzles.Puzzle) int { return strings.Compare(hashes[a.ID], hashes[b.ID]) })
}

// unsearched is the verdict on a puzzle with no decision in it.
var unsearched = verdict{chance: 100, lead: 100}

func judge(stockfish *engine.Stockfish, p *puzzles.Puzzle) (verdict, error) {
	if err := stockfish.Forget(); err != nil {
		return verdict{}, err
	}
	v := unsearched
	for pos, move := range mine.Decisions(p) {
		lines, err := stockfish.Search(pos, checkLimit)
		if err != nil {
			return verdict{}, err
		}
		v = v.with(move, lines)
	}
	return v, nil
}

// with adds a decision, given Stockfish's two best lines there.
func (v verdict) with(move chess.Move, lines []ai.Line) verdict {
	best, second := engine.Chance(lines[0]), engine.Chance(lines[1])
	if lines[0].Moves[0] != move {
		return verdict{min(v.chance, second), 0}
	}
	return verdict{min(v.chance, best), min(v.lead, best-second)}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
