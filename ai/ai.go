// Package ai is a chess engine: an alpha-beta search over a small neural
// network, which can also play like a person of a given rating.
//
// Make an [Engine] and call [Engine.Search] with a [Request]. The search runs on
// the caller's goroutine, until a limit is reached or the context ends.
package ai

import (
	"context"
	"errors"
	"time"

	"github.com/tabiya/tabiya/ai/internal/search"
	"github.com/tabiya/tabiya/chess"
)

// DefaultHash is the size of the hash table, in megabytes, unless one is chosen.
const DefaultHash = 16

// MaxThreads is the most [Engine.Threads] that are used.
const MaxThreads = 256

// DefaultOverhead is [Request.Overhead], unless one is chosen. It is enough for a browser.
const DefaultOverhead = 15 * time.Millisecond

// The range of [Request.Rating].
const (
	MinRating = 400
	MaxRating = 2400
)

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

// A Request is a position to search, and how. With no limit set, the search
// goes on until its context ends.
type Request struct {
	// The position to search is Start after Moves. Give the moves of the game,
	// if it has any, so that the engine can see repetitions.
	Start chess.Position
	Moves []chess.Move

	Depth    int           // in plies
	Nodes    int64         // positions to visit
	Mate     int           // look for a mate in at most so many moves
	MoveTime time.Duration // think for at most this long
	Clock    *Clock        // share out the time of the side to move
	Overhead time.Duration // what a move loses on its way to that Clock; zero means DefaultOverhead

	// Pondering, if set, says whether the opponent is yet to make the last of the
	// Moves. For as long as it does, the limits of time wait. It is asked often.
	Pondering func() bool

	Candidates []chess.Move // choose among these only
	Lines      int          // how many of the best moves to report; zero means one
	Rating     int          // play like a person of this rating; zero means full strength
	Book       bool         // play from the opening book while it lasts

	// These four count only with a Rating.
	Style        Style
	Repertoire   [][]chess.Move // lines from the usual start, to follow while the game does
	Manners      bool           // fill in the result's Manner
	OpponentTime time.Duration  // what is left on the other clock, if known

	// Seed varies the choice among moves of equal worth. At full strength, the
	// same requests to a new Engine always give the same results unless they
	// are limited by time. With a Rating or the Book that takes a Seed as well.
	Seed uint64

	// Progress, if set, is given the findings so far as the search deepens.
	Progress func(Result)

	// Yield, if set, is called about once a millisecond. Where there is only
	// one thread, as in WebAssembly, it is the chance to let other work run.
	Yield func()
}

// A Result is what a search found.
type Result struct {
	Move    chess.Move // the move to play
	Lines   []Line     // best first, and at least one
	Depth   int
	Nodes   int64
	Elapsed time.Duration
	Manner  Manner // if the request asked for Manners
}

// A Line is a move, the play expected after it, and what that is worth to the
// side to move.
type Line struct {
	Moves      []chess.Move
	Centipawns int // 100 is about a pawn; zero when Mate is set
	Mate       int // moves until mate, negative if the side to move is mated; or zero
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

// export copies a result, which must have a line, out of the searcher's memory.
func export(found search.Result) Result {
	result := Result{Move: found.Lines[0].Moves[0], Depth: found.Depth, Nodes: found.Nodes, Elapsed: found.Elapsed}
	for _, l := range found.Lines {
		line := Line{Moves: append([]chess.Move(nil), l.Moves...), Mate: l.Score.MateIn()}
		if line.Mate == 0 {
			line.Centipawns = l.Score.Centipawns()
		}
		result.Lines = append(result.Lines, line)
	}
	return result
}
