package main

import (
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strconv"

	"github.com/tabiya/tabiya/wasm/internal/puzzles"
	"github.com/tabiya/tabiya/wasm/internal/puzzles/lab/collection"
	"github.com/tabiya/tabiya/wasm/internal/puzzles/lab/difficulty"
	"github.com/tabiya/tabiya/wasm/internal/puzzles/lab/engine"
	"github.com/tabiya/tabiya/wasm/internal/puzzles/lab/mine"
	"github.com/tabiya/tabiya/wasm/internal/puzzles/lab/theme"
)

// ship rates and tags the drafts, proves the n that it wants in each band, and writes the parts.
func ship(o *options) error {
	drafts, err := readDrafts(o)
	if err != nil {
		return err
	}
	if err := rate(o, drafts); err != nil {
		return err
	}
	for i := range drafts {
		drafts[i].Themes = theme.Of(&drafts[i])
	}
	proofs, err := openJournal(o, "proofs.tsv")
	if err != nil {
		return err
	}
	defer proofs.close()
	stockfish, err := engine.StartStockfish()
	if err != nil {
		return err
	}
	defer stockfish.Close()
	asked := 0
	chosen, err := collection.Choose(drafts, o.count(400), func(p *puzzles.Puzzle) (bool, error) {
		asked++
		verdict, err := proofs.once(keyOf(p), func() (string, error) {
			sound, err := mine.Prove(stockfish, p)
			return strconv.FormatBool(sound), err
		})
		return verdict == "true", err
	})
	if err != nil {
		return err
	}
	fmt.Printf("%d drafts, %d put to the proof, %d chosen\n", len(drafts), asked, len(chosen))
	printCounts(chosen)
	return writeParts(o, chosen)
}

// rate keeps its work in a file that is named for the model, so a new fit starts afresh.
func rate(o *options, drafts []puzzles.Puzzle) error {
	model, err := difficulty.Fitted()
	if err != nil {
		return err
	}
	estimates, err := openJournal(o, fmt.Sprintf("ratings-%08x.tsv", crc32.ChecksumIEEE([]byte(model.String()))))
	if err != nil {
		return err
	}
	defer estimates.close()
	var examiner difficulty.Examiner
	for i := range drafts {
		estimate, err := estimates.once(keyOf(&drafts[i]), func() (string, error) {
			features, err := examiner.Features(&drafts[i])
			return strconv.Itoa(model.Rating(features)), err
		})
		if err != nil {
			return err
		}
		drafts[i].Rating, err = strconv.Atoi(estimate)
		if err != nil {
			return err
		}
	}
	return nil
}

// writeParts writes none if one would be empty or too large.
func writeParts(o *options, chosen []puzzles.Puzzle) error {
	rows := map[puzzles.Part]string{}
	for i := range chosen {
		rows[puzzles.PartFor(chosen[i].Rating)] += row(&chosen[i])
	}
	for _, part := range puzzles.Parts {
		size := len(header + rows[part])
		if rows[part] == "" {
			return fmt.Errorf("%s would be empty: play more games", part.Asset())
		}
		if size > puzzles.MaxPartSize {
			return fmt.Errorf("%s would have %d bytes: lower -n", part.Asset(), size)
		}
	}
	for _, part := range puzzles.Parts {
		if err := os.WriteFile(filepath.Join(o.web, part.Asset()), []byte(header+rows[part]), 0o644); err != nil {
			return err
		}
	}
	return nil
}

func printCounts(all []puzzles.Puzzle) {
	bands, themes := map[int]int{}, map[puzzles.Theme]int{}
	for _, p := range all {
		bands[p.Rating-p.Rating%collection.BandWidth]++
		for _, theme := range p.Themes {
			themes[theme]++
		}
	}
	fmt.Println("by rating:", bands)
	fmt.Println("by theme:", themes)
}
