package ai

import (
	"cmp"
	"errors"
	"strconv"
	"time"

	"github.com/tabiya/tabiya/ai/internal/search"
	"github.com/tabiya/tabiya/chess"
)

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
		if task.Soft = soft; task.Hard == 0 || hard < task.Hard {
			task.Hard = hard
		}
	}
	return task, nil
}

// A Clock is the time that the side to move has.
type Clock struct {
	Remaining time.Duration
	Increment time.Duration
	MovesToGo int // until more time is given; zero if it never is
}

// budget returns how long to aim to think, and the longest allowed. Both are
// positive, however little is left.
func (c *Clock) budget(overhead time.Duration) (soft, hard time.Duration) {
	moves := time.Duration(24)
	if c.MovesToGo > 0 {
		moves = time.Duration(min(c.MovesToGo, 24))
	}
	usable := max(c.Remaining, 0) - 3*overhead
	soft = usable/moves + max(c.Increment, 0)/4*3 - overhead
	soft = max(soft, usable/moves/4)
	hard = min(4*min(soft, usable), usable/4*3)
	return max(min(soft, hard), time.Microsecond), max(hard, time.Microsecond)
}
