package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/puzzles"
	"github.com/tabiya/tabiya/wasm/internal/puzzles/lab/mine"
)

const draftsFile = "drafts.tsv"

// play plays the games up to number n, and notes their drafts.
func play(o *options) error {
	games, err := openJournal(o, draftsFile)
	if err != nil {
		return err
	}
	defer games.close()
	var miner mine.Miner
	for number := 1; number <= o.count(10_000); number++ {
		_, err := games.once(strconv.Itoa(number), func() (string, error) {
			drafts, err := miner.Game(number)
			var rows strings.Builder
			for i := range drafts {
				rows.WriteString(row(&drafts[i]))
			}
			return rows.String(), err
		})
		if err != nil {
			return fmt.Errorf("game %d: %w", number, err)
		}
	}
	return nil
}

func readDrafts(o *options) ([]puzzles.Puzzle, error) {
	games, err := openJournal(o, draftsFile)
	if err != nil {
		return nil, err
	}
	defer games.close()
	var rows strings.Builder
	for _, key := range games.keys {
		rows.WriteString(games.results[key])
	}
	return parse(rows.String())
}
