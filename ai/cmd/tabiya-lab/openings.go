package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/tabiya/tabiya/ai/counts"
	"github.com/tabiya/tabiya/ai/internal/lab/people"
)

func runOpenings(_ context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("openings", flag.ContinueOnError)
	folder := corpusFlag(flags)
	tablePath := flags.String("out", "web/explorer/counts.bin", "the explorer's table to write")
	bookPath := flags.String("book", "ai/internal/book/counts.bin", "the levels' excerpt of it to write")
	if err := parseFlagsOnly(flags, args); err != nil {
		return err
	}
	games, err := readCorpus(*folder)
	if err != nil {
		return err
	}
	// The levels are tuned and measured on the other games, so their book must not have seen those.
	census := people.Openings(games.Fitting)
	table, book := census.Explorer(), census.Book()
	if err := errors.Join(os.WriteFile(*tablePath, counts.Encode(table), 0o644), os.WriteFile(*bookPath, counts.Encode(book), 0o644)); err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "wrote %d positions to %s, and %d of them to %s\n", len(table), *tablePath, len(book), *bookPath)
	return err
}
