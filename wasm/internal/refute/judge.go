package refute

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// judgeLimit matches a review's deepest look at a position.
const judgeLimit = "nodes 150000"

// A Judge accepts the Answers, and asks the engine about any other move but the Fault.
type Judge struct {
	Env     *activity.Env
	Answers []chess.Move
	Fault   chess.Move
	// Accepts says whether a move that leads to such a position will do. If it is nil, none will.
	Accepts func(after chess.Eval) bool
}

func (j *Judge) Glance(try *chess.Node) drill.State {
	switch {
	case slices.Contains(j.Answers, try.Move()):
		return drill.Solved
	case j.Accepts == nil, try.Move() == j.Fault:
	case !try.Outcome().Over():
		j.Env.Engine.Retry()
		return drill.Judging
	case j.Accepts(chess.Eval{}): // a draw
		return drill.Solved
	}
	return drill.Wrong
}

type weighing struct{ try *chess.Node }

func (j *Judge) Weigh(tasks *task.Set, try *chess.Node, done func(right bool)) {
	query := engine.Query{Node: try, Limit: judgeLimit, Fresh: true}
	tasks.Keep(weighing{try}, func() func() {
		return j.Env.Engine.Search(query, func(found engine.Answer) { done(j.Accepts(found.Main().Eval)) })
	})
}
