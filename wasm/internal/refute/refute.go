// Package refute gives a drill's sources a judge and a refuter, which ask the engine.
// The refuter answers in the review's words.
package refute

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
	"github.com/tabiya/tabiya/wasm/internal/review/wording"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

const limit = "nodes 100000"

// A search is for the position before a wrong move, or the one after it.
type search struct {
	wrong *chess.Node
	after bool
}

// ByEngine returns a refuter for one question. It never names the better move, which is still to be found.
func ByEngine(env *activity.Env) drill.Refuter {
	// The best line in the position that a move was last tried from.
	var from *chess.Node
	var best review.Line
	return func(tasks *task.Set, wrong *chess.Node, done func(drill.Refutation)) {
		ask := func(node *chess.Node, found func(review.Line)) {
			tasks.Keep(search{wrong, node == wrong}, func() func() {
				return env.Engine.Search(engine.Query{Node: node, Limit: limit, Fresh: true}, func(a engine.Answer) { found(reviewing.Line(a)) })
			})
		}
		switch {
		case env.Engine.Failure() != nil:
		case wrong.Outcome().Over():
			ask(wrong.Parent(), func(line review.Line) { done(explain(wrong, line, review.Line{})) })
		case from != wrong.Parent():
			ask(wrong.Parent(), func(line review.Line) { from, best = wrong.Parent(), line })
		default:
			ask(wrong, func(reply review.Line) { done(explain(wrong, best, reply)) })
		}
	}
}

// explain tells what the move allows. Where the review would tell what it misses, that
// would give the answer away, so the opponent's reply is shown alone.
func explain(wrong *chess.Node, best, reply review.Line) drill.Refutation {
	verdict := review.Judge(wrong, best, reply)
	f := verdict.Reason
	if verdict.Judgement != review.None && !f.Missed && len(f.Line) > 0 {
		f.Other, f.OtherSpoils = nil, reason.Spoils{}
		return drill.Refutation{Why: wording.Reason(f), Line: f.Line[1:], Shapes: f.Shapes}
	}
	if len(reply.Moves) == 0 {
		return drill.Refutation{Why: msg.New("drill.only-draws")}
	}
	position := wrong.Position()
	standing := reason.StandingAt(review.WinChance(reply.Eval, verdict.Side))
	why := msg.New("drill.refuted", "reply", msg.SAN(wording.Notation(position, reply.Moves[:1])), "standing", standings[standing-reason.Losing])
	return drill.Refutation{Why: why, Line: reply.Moves[:1]}
}

var standings = [...]string{"losing", "worse", "worse", "level", "better", "better", "winning"}
