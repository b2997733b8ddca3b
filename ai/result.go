package ai

import (
	"time"

	"github.com/tabiya/tabiya/ai/internal/search"
	"github.com/tabiya/tabiya/chess"
)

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

// A Manner is what a person would do besides moving. The engine only reports it: it
// never waits, and it always gives a move.
type Manner struct {
	Think       time.Duration // how long the move takes, which may be more than the Clock has
	Resigns     bool          // instead of moving
	OffersDraw  bool          // with the move
	AcceptsDraw bool          // if one is offered now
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
