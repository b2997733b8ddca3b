package main

import (
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/puzzles"
)

const header = "PuzzleId,FEN,Moves,Rating,Themes\n"

// row writes a puzzle as a line of a part.
func row(p *puzzles.Puzzle) string {
	var moves, themes []string
	pos := p.Before
	for _, move := range p.Moves {
		moves = append(moves, pos.UCI(move))
		pos.Make(move)
	}
	for _, theme := range p.Themes {
		themes = append(themes, string(theme))
	}
	return fmt.Sprintf("%s,%s,%s,%d,%s\n", p.ID, p.Before.FEN(), strings.Join(moves, " "), p.Rating, strings.Join(themes, " "))
}

// parse reads rows that must all be good.
func parse(text string) ([]puzzles.Puzzle, error) {
	if text == "" {
		return nil, nil
	}
	all, skipped := puzzles.ReadAll(text)
	return all, errors.Join(skipped...)
}

// readShipped reads every part.
func readShipped(o *options) ([]puzzles.Puzzle, error) {
	var text strings.Builder
	for _, part := range puzzles.Parts {
		data, err := os.ReadFile(filepath.Join(o.web, part.Asset()))
		if err != nil {
			return nil, err
		}
		text.Write(data)
	}
	return parse(text.String())
}

// readLichess reads the rated and themed puzzles that ours are calibrated against.
func readLichess(o *options) ([]puzzles.Puzzle, error) {
	file, err := os.Open(filepath.Join(o.data, "tactics", "lichess-puzzles-large.csv.gz"))
	if err != nil {
		return nil, fmt.Errorf("-data must name the folder of public test data: %w", err)
	}
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(unpacked)
	if err != nil {
		return nil, err
	}
	all, skipped := puzzles.ReadAll(string(text))
	if len(skipped) > 0 {
		fmt.Printf("%d of Lichess's rows are skipped, such as %v\n", len(skipped), skipped[0])
	}
	return all, nil
}

// keyOf names a puzzle with its line, which two drafts of one position need not share.
func keyOf(p *puzzles.Puzzle) string { return fmt.Sprint(p.ID, p.Moves) }
