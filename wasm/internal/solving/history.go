// Package solving is what the player has done at puzzles: every first try, and the
// puzzle rating that follows from them. Only the tries are stored, so those of two
// tabs or of a backup add up.
package solving

import (
	"cmp"
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/rating"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// kind has a record for each attempt.
const kind library.Kind = "attempt"

// puzzleDeviation allows for the puzzles' own ratings being estimates.
const puzzleDeviation = 150

// A History is the attempts in a board's library.
type History struct {
	// Loaded is set once they have been read, or could not be.
	Loaded bool
	tally

	library  *library.Library
	attempts []Attempt // oldest first
	ids      map[string]bool
	steps    []Step
}

// A Step is a rated attempt, and the rating that it led to.
type Step struct {
	Attempt
	rating.Rating
	Change int
}

// Of is a board's history. It is empty until it has Loaded.
func Of(env *activity.Env) *History {
	return activity.ServiceOf(env, func(env *activity.Env) *History {
		return &History{library: archive.Of(env).Library, ids: map[string]bool{}, tally: newTally()}
	})
}

// Settle reads the history, and then what other tabs and backups add to it.
func (h *History) Settle(tasks *task.Set) {
	tasks.Keep(h, func() func() { return h.library.Follow(kind, h.read) })
}

// read ignores a failure, which the library reports.
func (h *History) read(entries []library.Entry, _ error) {
	all := slices.Clone(h.attempts)
	for _, entry := range entries {
		if a, ok := parseAttempt(entry.Summary); ok {
			all = append(all, a)
		}
	}
	slices.SortFunc(all, func(a, b Attempt) int { return cmp.Or(cmp.Compare(a.At, b.At), cmp.Compare(a.Puzzle, b.Puzzle)) })
	*h = History{Loaded: true, library: h.library, ids: map[string]bool{}, tally: newTally()}
	for _, a := range all {
		h.note(a)
	}
}

// note adds an attempt, unless it is a second try.
func (h *History) note(a Attempt) (first bool) {
	if h.ids[a.id()] {
		return false
	}
	h.ids[a.id()], h.attempts = true, append(h.attempts, a)
	h.count(a)
	if a.rated() {
		h.steps = append(h.steps, h.step(a))
	}
	return true
}

// step rates an attempt as a period of its own.
func (h *History) step(a Attempt) Step {
	before, last, score := h.Rating(), a.At, 0.0
	if len(h.steps) > 0 {
		last = min(h.steps[len(h.steps)-1].At, a.At)
	}
	if a.Solved() {
		score = 1
	}
	after := before.Next(a.At-last, rating.Rating{Value: float64(a.Difficulty), Deviation: puzzleDeviation}, score)
	return Step{a, after, after.Points() - before.Points()}
}

// Add stores an attempt, unless that puzzle has been tried in that round.
func (h *History) Add(a Attempt) {
	if !h.note(a) {
		return
	}
	// The body makes a try from another device a record of its own, so that the earlier counts.
	file := h.library.File(library.Key{Kind: kind, ID: a.id()}, nil)
	file.Document.Set("summary", a.String())
	file.Document.Body = a.String()
	file.Save()
}

// Attempts lists all of them, oldest first.
func (h *History) Attempts() []Attempt { return h.attempts }

// Steps lists the rated attempts, oldest first, with the rating after each.
func (h *History) Steps() []Step { return h.steps }

// Rating is the one after the last step, or what is assumed of a new player.
func (h *History) Rating() rating.Rating {
	if len(h.steps) == 0 {
		return rating.Unrated
	}
	return h.steps[len(h.steps)-1].Rating
}
