package solving

import (
	"strconv"
	"strings"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/puzzles"
)

// A Way is one of the ways to train.
type Way string

// The ways. Only the first changes the rating.
const (
	Rated   Way = "rated"
	ByTheme Way = "theme"
	Daily   Way = "daily"
	Rush    Way = "rush"
	OwnSet  Way = "set"
	Ending  Way = "ending"
)

// A Result is how a first try went.
type Result string

// The results. A hint or a skip leaves the rating as it is.
const (
	Solved   Result = "solved"
	Failed   Result = "failed"
	Revealed Result = "revealed"
	Hinted   Result = "hinted"
	Skipped  Result = "skipped"
)

// An Attempt is the first try at a puzzle.
type Attempt struct {
	At  time.Duration // since 1970
	Way Way
	// Round is the day of a daily puzzle, or the id of a rush or a set. Puzzle is the
	// id of a puzzle or an ending, or a number in a set. Neither holds a space.
	Round, Puzzle string
	Result        Result
	// Difficulty is the puzzle's estimated rating.
	Difficulty int
	Themes     []puzzles.Theme
}

// Solved reports whether it was solved with no help.
func (a Attempt) Solved() bool { return a.Result == Solved }

func (a Attempt) rated() bool { return a.Way == Rated && a.Result != Hinted && a.Result != Skipped }

// id is the same for all tries at one puzzle in one round.
func (a Attempt) id() string { return string(a.Way) + "-" + a.Round + "-" + a.Puzzle }

// String is the attempt as it is stored: its fields, parted by spaces.
func (a Attempt) String() string {
	themes := make([]string, len(a.Themes))
	for i, theme := range a.Themes {
		themes[i] = string(theme)
	}
	return strings.TrimSpace(strings.Join([]string{
		strconv.FormatInt(a.At.Milliseconds(), 10), string(a.Way), a.Round, a.Puzzle, string(a.Result), strconv.Itoa(a.Difficulty), strings.Join(themes, ","),
	}, " "))
}

// parseAttempt undoes String, and ignores any fields that a later release adds.
func parseAttempt(text string) (a Attempt, ok bool) {
	fields := append(strings.Split(text, " "), "")
	if len(fields) < 7 {
		return a, false
	}
	at, atErr := strconv.ParseInt(fields[0], 10, 64)
	difficulty, difficultyErr := strconv.Atoi(fields[5])
	a = Attempt{At: time.Duration(at) * time.Millisecond, Way: Way(fields[1]), Round: fields[2], Puzzle: fields[3], Result: Result(fields[4]), Difficulty: difficulty}
	for theme := range strings.FieldsFuncSeq(fields[6], func(r rune) bool { return r == ',' }) {
		a.Themes = append(a.Themes, puzzles.Theme(theme))
	}
	return a, atErr == nil && difficultyErr == nil && 0 <= difficulty && difficulty <= 4000
}
