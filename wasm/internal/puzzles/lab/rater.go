package main

import (
	"fmt"
	"hash/crc32"
	"strconv"

	"github.com/tabiya/tabiya/wasm/internal/puzzles"
	"github.com/tabiya/tabiya/wasm/internal/puzzles/lab/difficulty"
)

// A rater estimates ratings. Its journal is named for the model, so a new fit starts afresh.
type rater struct {
	*journal
	model    *difficulty.Model
	examiner difficulty.Examiner
}

func openRater(o *options) (*rater, error) {
	model, err := difficulty.Fitted()
	if err != nil {
		return nil, err
	}
	estimates, err := openJournal(o, fmt.Sprintf("ratings-%08x.tsv", crc32.ChecksumIEEE([]byte(model.String()))))
	return &rater{journal: estimates, model: model}, err
}

func (r *rater) rate(p *puzzles.Puzzle) (int, error) {
	estimate, err := r.once(keyOf(p), func() (string, error) {
		features, err := r.examiner.Features(p)
		return strconv.Itoa(r.model.Rating(features)), err
	})
	if err != nil {
		return 0, err
	}
	return strconv.Atoi(estimate)
}

// drafts reads those in some journals, and rates them.
func (r *rater) drafts(o *options, names ...string) (all []puzzles.Puzzle, err error) {
	for _, name := range names {
		some, err := readDrafts(o, name)
		if err != nil {
			return nil, err
		}
		all = append(all, some...)
	}
	for i := range all {
		all[i].Rating, err = r.rate(&all[i])
		if err != nil {
			return nil, err
		}
	}
	return all, nil
}
