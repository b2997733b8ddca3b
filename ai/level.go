package ai

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/tabiya/tabiya/ai/internal/human"
	"github.com/tabiya/tabiya/ai/internal/human/sight"
	"github.com/tabiya/tabiya/ai/internal/search"
	"github.com/tabiya/tabiya/chess"
)

// levels is what an Engine keeps for playing below full strength.
type levels struct {
	// A level has a searcher of its own, cleared for every search. With the
	// engine's, it would play better just after a hint.
	searcher *search.Searcher
	mind     *human.Mind
}

const levelTableBytes = 256 << 10

// appraisal is the search that puts a score to a move chosen without one.
var appraisal = search.Limits{Depth: 3, Nodes: 500}

// play answers a request that has a Rating, in a position that has a legal move.
func (l *levels) play(r *Request, task search.Task) Result {
	start := time.Now()
	limited := func(own search.Limits) search.Limits {
		limits := search.Limits{Depth: capped(own.Depth, r.Depth), Nodes: capped(own.Nodes, r.Nodes)}
		if r.Clock != nil && !r.Manners {
			limits.Hard = task.Hard // binds only when the flag is about to fall
		}
		return limits
	}
	var seen search.Result
	level := human.Level{
		Mind: l.consider(r), Style: human.Style(r.Style), Random: r.random(&task.Position),
		Allowed: slices.DeleteFunc(task.Position.Moves(), func(m chess.Move) bool { return !r.allows(m) }),
		Search: func(s human.Search) []human.Verdict {
			seen = l.search(task, s.Moves, s.Lines, limited(search.Limits{Depth: s.Depth, Nodes: int64(s.Nodes)}))
			return verdicts(seen.Lines)
		},
	}
	move := r.favouriteOpening(&task.Position, level.Random)
	if move == chess.NoMove && r.Book {
		move = level.Opening()
	}
	if move == chess.NoMove {
		move = level.Move()
	}

	if i := slices.IndexFunc(seen.Lines, func(line search.Line) bool { return line.Moves[0] == move }); i >= 0 {
		seen.Lines = seen.Lines[i : i+1]
	} else {
		seen = l.search(task, []chess.Move{move}, 1, limited(appraisal))
	}
	result := export(seen)
	if r.Manners {
		result.Manner = Manner(level.Manner(move))
	}
	result.Elapsed = time.Since(start)
	return result
}

// favouriteOpening draws the next move of a line of the Repertoire that passes through pos, if one does.
func (r *Request) favouriteOpening(pos *chess.Position, random *rand.Rand) chess.Move {
	var next []chess.Move
	for _, line := range r.Repertoire {
		at := chess.Start()
		for _, move := range line {
			if at.Hash() == pos.Hash() && r.allows(move) {
				next = append(next, move)
			}
			at.Make(move)
		}
	}
	if len(next) == 0 {
		return chess.NoMove
	}
	return next[random.IntN(len(next))]
}

func (l *levels) consider(r *Request) *human.Mind {
	if l.mind == nil {
		l.mind = &human.Mind{Model: human.Fitted()}
	}
	situation, player := sight.Situation{Position: r.Start}, sight.Player{Rating: r.Rating}
	for _, move := range r.Moves {
		situation.Play(move)
	}
	if c := r.Clock; c != nil {
		held := func(d time.Duration) time.Duration { return min(max(d, 0), 24*time.Hour) }
		player.Clock = sight.Clock{Left: max(held(c.Remaining), time.Millisecond), Increment: held(c.Increment), Opponent: held(r.OpponentTime)}
	}
	l.mind.Consider(&situation, player)
	return l.mind
}

func (l *levels) search(task search.Task, moves []chess.Move, lines int, limits search.Limits) search.Result {
	if l.searcher == nil {
		l.searcher = search.New(levelTableBytes)
	}
	l.searcher.Clear()
	task.Moves, task.Lines, task.Limits, task.Report = moves, lines, limits, nil
	return l.searcher.Search(task)
}

func verdicts(lines []search.Line) []human.Verdict {
	all := make([]human.Verdict, len(lines))
	for i, line := range lines {
		all[i] = human.Verdict{Move: line.Moves[0], Centipawns: int(line.Score), Mate: line.Score.MateIn()}
	}
	return all
}

// capped holds a level's own limit to the request's, if it set one.
func capped[N int | int64](own, requested N) N {
	if requested > 0 {
		return min(own, requested)
	}
	return own
}
