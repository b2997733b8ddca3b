package search

import (
	"cmp"
	"slices"
	"time"

	"github.com/tabiya/tabiya/chess"
)

// lookUp answers a task in the ending of bishop and knight without a search, if
// best play leads to mate before the fifty-move rule. Until the ending is solved, it
// takes up to half of the task's time for that, and the rules of thumb can spare those few moves.
func lookUp(task *Task) (result Result, ok bool) {
	pos, start := &task.Position, time.Now()
	if !isKBNK(pos, chess.White) && !isKBNK(pos, chess.Black) {
		return result, false
	}
	pause := func() bool {
		return task.Interrupted != nil && task.Interrupted() || task.Hard > 0 && time.Since(start) >= task.Hard/2
	}
	solved := kbnk.solve(pause)
	if task.Hard > 0 {
		task.Hard = max(task.Hard-time.Since(start), 1)
	}
	if !solved {
		return result, false
	}
	for _, m := range pos.Moves() {
		if len(task.Moves) == 0 || slices.Contains(task.Moves, m) {
			result.Lines = append(result.Lines, Line{solvedScore(pos, m), []chess.Move{m}})
			result.Nodes++
		}
	}
	slices.SortStableFunc(result.Lines, func(a, b Line) int { return cmp.Compare(b.Score, a.Score) })
	if len(result.Lines) == 0 || result.Lines[0].Score == draw {
		return result, false
	}
	result.Lines = result.Lines[:min(max(task.Lines, 1), len(result.Lines))]
	for i := range result.Lines {
		line := &result.Lines[i]
		for at := pos.After(line.Moves[0]); line.Score != draw && !at.IsCheckmate(); {
			m, _ := solvedMove(&at)
			line.Moves, at = append(line.Moves, m), at.After(m)
		}
	}
	result.Depth, result.Elapsed = len(result.Lines[0].Moves), time.Since(start)
	return result, true
}

// solvedScore returns the exact score of a move in that ending.
func solvedScore(pos *chess.Position, m chess.Move) Score {
	next := pos.After(m)
	switch {
	case pos.IsCapture(m):
		return draw
	case isKBNK(pos, next.Turn()):
		_, reply := solvedMove(&next)
		return -reply.fromRoot(1)
	}
	plies := 2 * kbnk.mateIn(&next)
	if plies < 0 || plies > 0 && next.HalfMoves()+plies > fiftyMoves {
		return draw
	}
	return matingAt(plies + 1)
}

func solvedMove(pos *chess.Position) (best chess.Move, score Score) {
	score = -infinity
	for _, m := range pos.Moves() {
		if s := solvedScore(pos, m); s > score {
			best, score = m, s
		}
	}
	return best, score
}
