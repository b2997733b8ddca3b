// Package ai is a chess engine: an alpha-beta search over a small neural
// network, which can also play like a person of a given rating.
//
// Make an [Engine] and call [Engine.Search] with a [Request]. The search runs on
// the caller's goroutine, until a limit is reached or the context ends.
package ai

import (
	"context"
	"errors"

	"github.com/tabiya/tabiya/ai/internal/book"
	"github.com/tabiya/tabiya/ai/internal/search"
	"github.com/tabiya/tabiya/chess"
)

// DefaultHash is the size of the hash table, in megabytes, unless one is chosen.
const DefaultHash = 16

// MaxThreads is the most [Engine.Threads] that are used.
const MaxThreads = 256

// ErrNoMoves is the error for a position that is checkmate or stalemate.
var ErrNoMoves = errors.New("the position has no legal move")

// An Engine chooses moves. It remembers its searches, which speeds up the next
// in the same game. The zero value is ready to use, by one goroutine at a time.
type Engine struct {
	// Hash is the size of the hash table in megabytes, up to 1024, or zero for
	// DefaultHash. A change takes effect at the next search, which starts afresh.
	Hash int

	// Threads is how many goroutines search at full strength; zero means one. With
	// more, no search is repeatable. A change takes effect as one to Hash does.
	Threads int

	team          *search.Team
	size, threads int // what team was made with
	levels        levels
}

// NewGame makes the engine forget its earlier searches.
func (e *Engine) NewGame() {
	if e.team != nil {
		e.team.Clear()
	}
}

// Prepare is NewGame, but first gets the memory that Hash and Threads call for.
// That can take a second, which would otherwise come out of the next search.
func (e *Engine) Prepare() {
	e.fullStrength().Clear() // the system gives a page of memory only once it is written to
}

// Search chooses a move. When ctx ends it returns the best found so far, and
// that is no error. It fails only for a bad request, or with [ErrNoMoves].
func (e *Engine) Search(ctx context.Context, r Request) (Result, error) {
	task, err := r.task()
	if err != nil {
		return Result{}, err
	}
	task.Interrupted = func() bool {
		if r.Yield != nil {
			r.Yield()
		}
		return ctx.Err() != nil
	}
	if r.Progress != nil {
		task.Report = func(found search.Result) { r.Progress(export(found)) }
	}
	switch {
	case r.Rating != 0:
		return e.levels.play(&r, task), nil
	case r.Book:
		return e.openAtFullStrength(&r, task), nil
	}
	return export(e.fullStrength().Search(task)), nil
}

// openAtFullStrength answers a request for the Book that has no Rating.
func (e *Engine) openAtFullStrength(r *Request, task search.Task) Result {
	if move := book.Move(&task.Position, r.random(&task.Position)); r.allows(move) {
		return export(e.levels.search(task, []chess.Move{move}, 1, appraisal))
	}
	return export(e.fullStrength().Search(task))
}

// fullStrength returns the searchers, which are not made before they are needed.
func (e *Engine) fullStrength() *search.Team {
	size, threads := min(e.Hash, 1024), min(max(e.Threads, 1), MaxThreads)
	if size <= 0 {
		size = DefaultHash
	}
	if size == e.size && threads == e.threads {
		return e.team
	}
	if e.team != nil {
		e.team = nil
		releaseMemory() // so that the old table makes room for the new
	}
	e.team, e.size, e.threads = search.NewTeam(size<<20, threads), size, threads
	return e.team
}
