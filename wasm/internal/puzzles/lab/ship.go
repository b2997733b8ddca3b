package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"github.com/tabiya/tabiya/wasm/internal/puzzles"
	"github.com/tabiya/tabiya/wasm/internal/puzzles/lab/collection"
	"github.com/tabiya/tabiya/wasm/internal/puzzles/lab/engine"
	"github.com/tabiya/tabiya/wasm/internal/puzzles/lab/mine"
	"github.com/tabiya/tabiya/wasm/internal/puzzles/lab/theme"
)

// ship rates and tags the drafts, proves the n that it wants in each band, and writes the parts.
func ship(o *options) error {
	rater, err := openRater(o)
	if err != nil {
		return err
	}
	defer rater.close()
	drafts, err := rater.drafts(o, gamesFile, sequelsFile)
	if err != nil {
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
	chosen, err := collection.Choose(drafts, o.count(510), func(p *puzzles.Puzzle) (bool, error) {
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
