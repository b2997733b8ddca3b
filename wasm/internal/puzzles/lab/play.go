package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/puzzles"
	"github.com/tabiya/tabiya/wasm/internal/puzzles/lab/mine"
)

// The journals of drafts.
const gamesFile, sequelsFile = "drafts.tsv", "sequels.tsv"

// play plays the games up to number n, and notes their drafts.
func play(o *options) error { return playSeries(o, "", o.count(3800), new(mine.Miner).Game) }

// hunt does so for the games in which only mates are looked for.
func hunt(o *options) error { return playSeries(o, "hunt", o.count(5000), new(mine.Miner).Hunt) }

func playSeries(o *options, prefix string, count int, game func(number int) ([]puzzles.Puzzle, error)) error {
	games, err := openJournal(o, gamesFile)
	if err != nil {
		return err
	}
	defer games.close()
	for number := 1; number <= count; number++ {
		_, err := games.once(prefix+strconv.Itoa(number), func() (string, error) {
			drafts, err := game(number)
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

// harden looks for a harder sequel to each draft that is rated n or more.
func harden(o *options) error {
	rater, err := openRater(o)
	if err != nil {
		return err
	}
	defer rater.close()
	drafts, err := rater.drafts(o, gamesFile)
	if err != nil {
		return err
	}
	sequels, err := openJournal(o, sequelsFile)
	if err != nil {
		return err
	}
	defer sequels.close()
	var miner mine.Miner
	for _, draft := range drafts {
		if draft.Rating < o.count(1400) {
			continue
		}
		_, err := sequels.once(keyOf(&draft), func() (string, error) {
			sequel, err := miner.Sequel(&draft, rater.rate)
			if sequel == nil {
				return "", err
			}
			return row(sequel), err
		})
		if err != nil {
			return fmt.Errorf("draft %s: %w", draft.ID, err)
		}
	}
	return nil
}

func readDrafts(o *options, name string) ([]puzzles.Puzzle, error) {
	games, err := openJournal(o, name)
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
