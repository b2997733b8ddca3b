package ai

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/tabiya/tabiya/ai/internal/book"
	"github.com/tabiya/tabiya/ai/internal/human"
	"github.com/tabiya/tabiya/ai/internal/search"
	"github.com/tabiya/tabiya/chess"
)

// levels is what an Engine keeps for playing below full strength.
type levels struct {
	// A level has a searcher of its own, cleared for every move. With the
	// engine's, it would play better just after a hint.
	searcher *search.Searcher
}

const levelTableBytes = 256 << 10

// appraisal is the search that puts a score to a move chosen without one.
var appraisal = search.Limits{Depth: 3, Nodes: 500}

// searchAtLevel answers a request that has a Rating or wants the Book. The
// position has a legal move, and the result's first line starts with the choice.
func (e *Engine) searchAtLevel(r *Request, task search.Task) search.Result {
	seed := r.Seed
	if seed == 0 {
		seed = rand.Uint64()
	}
	random := rand.New(rand.NewPCG(seed, task.Position.Hash()+uint64(len(r.Moves))))
	if move := bookMove(r, &task.Position, random); move != chess.NoMove {
		return e.levels.search(task, []chess.Move{move}, 1, appraisal)
	}
	if r.Rating == 0 {
		return e.fullStrength().Search(task)
	}
	return e.levels.play(r, task, random)
}

func bookMove(r *Request, pos *chess.Position, random *rand.Rand) chess.Move {
	// People know about one more move of theory for every 200 points.
	if !r.Book || r.Rating != 0 && pos.FullMove() > r.Rating/200 {
		return chess.NoMove
	}
	move := book.Move(pos, random)
	if len(r.Candidates) > 0 && !slices.Contains(r.Candidates, move) {
		return chess.NoMove
	}
	return move
}

func (l *levels) play(r *Request, task search.Task, random *rand.Rand) search.Result {
	start := time.Now()
	situation := human.Situation{Position: r.Start}
	for _, move := range r.Moves {
		situation.Play(move)
	}
	moves := task.Position.Moves()
	if len(r.Candidates) > 0 {
		moves = slices.DeleteFunc(moves, func(m chess.Move) bool { return !slices.Contains(r.Candidates, m) })
	}

	var seen search.Result
	choice := human.Choose(&situation, moves, r.Rating, random, func(look human.Look) []human.Verdict {
		limits := search.Limits{Depth: capped(look.Depth, r.Depth), Nodes: capped(int64(look.Nodes), r.Nodes)}
		if r.Clock != nil {
			limits.Hard = task.Hard // binds only when the flag is about to fall
		}
		seen = l.search(task, look.Moves, look.Lines, limits)
		return verdicts(seen.Lines)
	})

	if i := slices.IndexFunc(seen.Lines, func(line search.Line) bool { return line.Moves[0] == choice }); i >= 0 {
		seen.Lines = seen.Lines[i : i+1]
	} else {
		limits := search.Limits{Depth: capped(appraisal.Depth, r.Depth), Nodes: capped(appraisal.Nodes, r.Nodes)}
		seen = l.search(task, []chess.Move{choice}, 1, limits)
	}
	seen.Elapsed = time.Since(start)
	return seen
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
