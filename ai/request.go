package ai

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/tabiya/tabiya/ai/internal/search"
	"github.com/tabiya/tabiya/chess"
)

// DefaultOverhead is [Request.Overhead], unless one is chosen. It is enough for a browser.
const DefaultOverhead = 15 * time.Millisecond

// The range of [Request.Rating].
const (
	MinRating = 400
	MaxRating = 2400
)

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

// task checks the request and puts it in the search's terms.
func (r *Request) task() (search.Task, error) {
	task := search.Task{
		Position: r.Start, Moves: r.Candidates, Lines: r.Lines, Seed: r.Seed, Pondering: r.Pondering,
		Limits: search.Limits{Depth: r.Depth, Nodes: r.Nodes, Mate: r.Mate, Hard: r.MoveTime},
	}
	pos := &task.Position
	switch {
	case pos.Occupied() == 0:
		return task, errors.New("the request has no Start position")
	case r.Depth < 0 || r.Nodes < 0 || r.Mate < 0 || r.MoveTime < 0 || r.Overhead < 0:
		return task, errors.New("the request has a negative limit")
	case r.Rating != 0 && (r.Rating < MinRating || r.Rating > MaxRating):
		return task, errors.New("the rating " + strconv.Itoa(r.Rating) + " is not between " + strconv.Itoa(MinRating) + " and " + strconv.Itoa(MaxRating))
	case !r.Style.exists():
		return task, errors.New("there is no " + r.Style.String())
	}
	for _, line := range r.Repertoire {
		at := chess.Start()
		for _, m := range line {
			if !at.IsLegal(m) {
				return task, errors.New("the repertoire's move " + m.String() + " is illegal")
			}
			at.Make(m)
		}
	}
	for i, m := range r.Moves {
		if !pos.IsLegal(m) {
			return task, errors.New("move " + strconv.Itoa(i+1) + " of the request, " + m.String() + ", is illegal")
		}
		task.History = append(task.History, pos.Hash())
		pos.Make(m)
	}
	if pos.IsCheckmate() || pos.IsStalemate() {
		return task, ErrNoMoves
	}
	for _, m := range r.Candidates {
		if !pos.IsLegal(m) {
			return task, errors.New("the candidate move " + m.String() + " is illegal")
		}
	}
	if r.Clock != nil {
		soft, hard := r.Clock.budget(cmp.Or(r.Overhead, DefaultOverhead))
		task.Soft = soft
		if task.Hard == 0 || hard < task.Hard {
			task.Hard = hard
		}
	}
	return task, nil
}

// random returns the source of a request's choices, which differ from move to move.
func (r *Request) random(pos *chess.Position) *rand.Rand {
	seed := r.Seed
	if seed == 0 {
		seed = rand.Uint64()
	}
	return rand.New(rand.NewPCG(seed, pos.Hash()+uint64(len(r.Moves))))
}

func (r *Request) allows(move chess.Move) bool {
	return move != chess.NoMove && (len(r.Candidates) == 0 || slices.Contains(r.Candidates, move))
}
