// Package puzzlebank fetches the parts of our puzzles as they are needed, and chooses among them.
package puzzlebank

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/puzzles"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// Why no puzzle could be chosen. Any other error is that of a download.
var (
	ErrComing   = msg.NewError("practice.coming")
	ErrNoneLeft = msg.NewError("practice.none-left")
)

// A Bank is the parts that a board has asked for.
type Bank struct {
	loader activity.Loader
	parts  []*download
}

// A download has its rows or an error once it has ended.
type download struct {
	puzzles.Part
	rows []puzzles.Row
	err  error
}

// Of is a board's bank.
func Of(env *activity.Env) *Bank {
	return activity.ServiceOf(env, func(env *activity.Env) *Bank { return &Bank{loader: env.Loader} })
}

// Settle keeps the parts that have been asked for on their way.
func (b *Bank) Settle(tasks *task.Set) {
	for _, d := range b.parts {
		tasks.Once(d, func() { b.loader.Fetch(d.Asset(), d.arrive) })
	}
}

func (d *download) arrive(data []byte, err error) {
	rows, skipped := puzzles.Read(string(data))
	d.rows, d.err = rows, err
	if err == nil && len(rows) == 0 {
		d.err = skipped[0]
	}
}

// Want asks for a part, which need not be used yet.
func (b *Bank) Want(part puzzles.Part) { b.download(part) }

func (b *Bank) download(part puzzles.Part) *download {
	i := slices.IndexFunc(b.parts, func(d *download) bool { return d.Part == part })
	if i < 0 {
		i, b.parts = len(b.parts), append(b.parts, &download{Part: part, err: ErrComing})
	}
	return b.parts[i]
}

// Retry forgets the downloads that have failed.
func (b *Bank) Retry() {
	b.parts = slices.DeleteFunc(b.parts, func(d *download) bool { return d.err != nil && !errors.Is(d.err, ErrComing) })
}

// Near chooses a puzzle that fits, from the nearest part that has one and can be fetched.
// The same seed gives the same puzzle, for as long as that fits.
func (b *Bank) Near(rating int, seed string, fits func(*puzzles.Row) bool) (puzzles.Puzzle, error) {
	const spread = 100 // how much further from the rating luck can take it
	parts := puzzles.Parts
	slices.SortStableFunc(parts[:], func(x, y puzzles.Part) int {
		return distance(rating, x.Lowest, x.Highest) - distance(rating, y.Lowest, y.Highest)
	})
	var failure error
	for _, part := range parts {
		d := b.download(part)
		if errors.Is(d.err, ErrComing) {
			return puzzles.Puzzle{}, d.err
		}
		failure = cmp.Or(failure, d.err)
		fitting := slices.DeleteFunc(slices.Clone(d.rows), func(row puzzles.Row) bool { return !fits(&row) })
		if len(fitting) > 0 {
			return least(fitting, func(row *puzzles.Row) int { return distance(rating, row.Rating, row.Rating) + lot(seed+row.ID)%spread })
		}
	}
	return puzzles.Puzzle{}, cmp.Or(failure, ErrNoneLeft)
}

// Daily is the puzzle of a date, which depends on nothing else.
func (b *Bank) Daily(date string) (puzzles.Puzzle, error) {
	const easiest, span = 1100, 800
	d := b.download(puzzles.PartFor(easiest + lot(date)%span))
	if d.err != nil {
		return puzzles.Puzzle{}, d.err
	}
	return least(d.rows, func(row *puzzles.Row) int { return lot(date + row.ID) })
}

func least(rows []puzzles.Row, cost func(*puzzles.Row) int) (puzzles.Puzzle, error) {
	row := slices.MinFunc(rows, func(x, y puzzles.Row) int { return cmp.Compare(cost(&x), cost(&y)) })
	return row.Puzzle()
}

func distance(rating, lowest, highest int) int { return max(lowest-rating, rating-highest, 0) }

// lot is a number that looks random, and follows from text. One round of FNV would leave like texts with like numbers.
func lot(text string) int {
	n, _ := strconv.ParseUint(store.Checksum(store.Checksum(text)), 16, 32)
	return int(n >> 1)
}
