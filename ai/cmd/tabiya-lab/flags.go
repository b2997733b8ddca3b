package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/ai"
)

func parseFlagsOnly(flags *flag.FlagSet, args []string) error {
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("%s takes only flags, not %q", flags.Name(), flags.Arg(0))
	}
	return nil
}

func levelsFlag(flags *flag.FlagSet, ratings ...int) *[]int {
	flags.Func("levels", fmt.Sprint("ratings, with commas between them (default ", ratings, ")"), func(text string) error {
		ratings = nil
		for word := range strings.SplitSeq(text, ",") {
			rating, err := strconv.Atoi(word)
			if err != nil || rating < ai.MinRating || rating > ai.MaxRating {
				return fmt.Errorf("%q is not a rating from %d to %d", word, ai.MinRating, ai.MaxRating)
			}
			ratings = append(ratings, rating)
		}
		return nil
	})
	return &ratings
}

// publicData returns the path of a file in the folder of public test data, or
// nothing if TABIYA_DATA does not name one.
func publicData(name string) string {
	if dir := os.Getenv("TABIYA_DATA"); dir != "" {
		return filepath.Join(dir, name)
	}
	return ""
}
