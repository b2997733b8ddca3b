package main

import (
	"errors"
	"flag"

	"github.com/tabiya/tabiya/ai/internal/lab/corpus"
)

func corpusFlag(flags *flag.FlagSet) *string {
	return flags.String("people", publicData("games"), "a folder of rated games, as tables or PGN")
}

func timedFlag(flags *flag.FlagSet) *string {
	return flags.String("timed", publicData("human"), "a folder of more games with clocks, if there is one")
}

func tuningFlag(flags *flag.FlagSet) *bool {
	return flags.Bool("tuning", false, "use the games kept for tuning, and spare those held out")
}

func readCorpus(folder string) (corpus.Corpus, error) {
	if folder == "" {
		return corpus.Corpus{}, errors.New("name a folder of rated games with -people, or set TABIYA_DATA")
	}
	return corpus.Read(folder)
}

func readTimed(folder string) (corpus.Corpus, error) {
	if folder == "" {
		return corpus.Corpus{}, nil
	}
	return corpus.Read(folder)
}

func gamesToMeasure(folder string, tuning bool) ([]corpus.Game, error) {
	games, err := readCorpus(folder)
	if tuning {
		return games.Tuning, err
	}
	return games.HeldOut, err
}
