// Package collection chooses which puzzles to ship: as many in each band of
// rating, spread over the themes, and no two alike.
package collection

import (
	"cmp"
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/puzzles"
)

// BandWidth is in points of rating.
const BandWidth = 100

// Mates in one are so easy to come by that they would fill any band. They may take one place in so many.
const mateInOneShare = 3

// Choose takes up to perBand drafts from each band that the parts cover, and returns them by rating.
// It asks isSound only about those that it would take, since that is the costly step.
func Choose(drafts []puzzles.Puzzle, perBand int, isSound func(*puzzles.Puzzle) (bool, error)) ([]puzzles.Puzzle, error) {
	var chosen []puzzles.Puzzle
	var seen likenesses
	counts, matesInOne := map[int]int{}, map[int]int{}
	for _, p := range inTurn(drafts) {
		part, band := puzzles.PartFor(p.Rating), p.Rating/BandWidth
		isFull := counts[band] == perBand || p.Has(puzzles.MateIn1) && matesInOne[band] > perBand/mateInOneShare
		if p.Rating < part.Lowest || p.Rating > part.Highest || isFull || seen.has(p) {
			continue
		}
		sound, err := isSound(p)
		if err != nil {
			return nil, err
		}
		if sound {
			chosen = append(chosen, *p)
			counts[band]++
			if p.Has(puzzles.MateIn1) {
				matesInOne[band]++
			}
			seen.add(p)
		}
	}
	slices.SortFunc(chosen, func(a, b puzzles.Puzzle) int {
		return cmp.Or(cmp.Compare(a.Rating, b.Rating), cmp.Compare(a.ID, b.ID))
	})
	return chosen, nil
}

// inTurn orders the drafts. The scarcest band comes first, so that of two alike it gets its own.
// In each band the themes take turns, and a draft counts for its rarest theme.
func inTurn(drafts []puzzles.Puzzle) (ordered []*puzzles.Puzzle) {
	supply, inBand := map[puzzles.Theme]int{}, map[int]int{}
	for _, p := range drafts {
		inBand[p.Rating/BandWidth]++
		for _, theme := range p.Themes {
			supply[theme]++
		}
	}
	type queue struct {
		band  int
		theme puzzles.Theme
	}
	lengths, turns := map[queue]int{}, map[*puzzles.Puzzle]int{}
	for i := range drafts {
		p := &drafts[i]
		q := queue{band: p.Rating / BandWidth}
		if p.Themes != nil {
			q.theme = slices.MinFunc(p.Themes, func(a, b puzzles.Theme) int { return supply[a] - supply[b] })
		}
		turns[p] = lengths[q]
		lengths[q]++
		ordered = append(ordered, p)
	}
	slices.SortStableFunc(ordered, func(a, b *puzzles.Puzzle) int {
		return cmp.Or(inBand[a.Rating/BandWidth]-inBand[b.Rating/BandWidth], turns[a]-turns[b])
	})
	return ordered
}
