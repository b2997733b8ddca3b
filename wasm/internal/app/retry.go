package app

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/review"
)

// RetrySide is the side whose mistakes can be retried: the person's against
// the computer, and otherwise the one at the bottom.
func (a *App) RetrySide() chess.Color {
	if person, alone := a.Pairing().Person(); alone && a.session.match != nil {
		return person
	}
	return a.Orientation
}

// Mistakes lists the mistakes and blunders to retry.
func (a *App) Mistakes() []review.Move {
	if a.session.review == nil {
		return nil
	}
	side := a.RetrySide()
	var mistakes []review.Move
	for _, move := range a.session.review.Moves() {
		if move.Judgement >= review.Mistake && move.Side == side {
			mistakes = append(mistakes, move)
		}
	}
	return mistakes
}

// RetryMistakes steps through the review's mistakes as puzzles.
func (a *App) RetryMistakes() {
	a.CancelReview()
	a.retry(a.Mistakes(), 0)
}

// NextMistake goes on to the next one, or back to the review after the last.
func (a *App) NextMistake() {
	if d := a.Drill; d != nil && d.Mistakes != nil {
		a.retry(d.Mistakes, d.Index+1)
	}
}

func (a *App) retry(mistakes []review.Move, index int) {
	a.setMode(Analysis)
	if index == len(mistakes) {
		return
	}
	mistake := mistakes[index]
	a.session.cursor = mistake.Node
	a.Mode, a.Drill = Puzzle, newDrill(mistake.Node.Parent().Position(), []chess.Move{mistake.Best})
	a.Drill.Mistakes, a.Drill.Index, a.Orientation = mistakes, index, a.Drill.Solver
	a.Say(a.Status())
}

// retryLimit matches the review's deepest look at a position.
const retryLimit = "nodes 150000"

// judgeRetry settles a second try that is not the review's own move, if that
// can be done without the engine.
func (a *App) judgeRetry() {
	switch d := a.Drill; {
	case d.node.Move() == d.mistake().Move():
	case !d.node.Outcome().Over():
		d.State = Judging
	case a.session.review.Accepts(d.mistake().Ply(), review.Line{}): // a draw
		d.State = Solved
	}
}

// weighRetry has the engine judge the second try.
func (a *App) weighRetry() (cancel func()) {
	d := a.Drill
	query := engine.Query{Node: d.node, Limit: retryLimit}
	return a.search(query, func(found engine.Answer) {
		d.State = Wrong
		if a.session.review.Accepts(d.mistake().Ply(), reviewLine(found)) {
			d.State = Solved
		}
		a.Say(d.status())
	})
}

// mistake is the move that is being retried.
func (d *Drill) mistake() *chess.Node { return d.Mistakes[d.Index].Node }
