package repertoire

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// searchLimit is about a tenth of a second in a browser, and enough to see what loses a pawn.
const searchLimit = "nodes 40000"

// A judge has the engine's opinion of moves. It asks about each position once.
type judge struct {
	env   *activity.Env
	found map[uint64]engine.Answer
}

func judgeOf(env *activity.Env) *judge {
	return activity.ServiceOf(env, func(env *activity.Env) *judge { return &judge{env, map[uint64]engine.Answer{}} })
}

// Settle implements activity.Service.
func (*judge) Settle(*task.Set) {}

type searchKey struct {
	judge *judge
	hash  uint64
}

// search keeps the engine at work on a position until its answer is known.
func (j *judge) search(tasks *task.Set, position chess.Position) (answer engine.Answer, known bool) {
	key := searchKey{j, position.Hash()}
	if answer, known = j.found[key.hash]; known || j.env.Engine.Failure() != nil {
		return answer, known
	}
	query := engine.Query{Node: chess.NewGame(position).Root(), Limit: searchLimit, Fresh: true}
	tasks.Keep(key, func() func() {
		return j.env.Engine.Search(query, func(found engine.Answer) { j.found[key.hash] = found })
	})
	return answer, false
}

// A Verdict compares a move with the engine's.
type Verdict struct {
	Best chess.Move
	// Loss is in points of winning chance.
	Loss float64
}

func (j *judge) weigh(tasks *task.Set, position chess.Position, move chess.Move) (v Verdict, known bool) {
	best, known := j.search(tasks, position)
	after := position.After(move)
	v.Best = best.Best
	if !known || best.Best == move || best.Best == chess.NoMove || after.IsCheckmate() {
		return v, known
	}
	var reply engine.Answer // a stalemate's score is zero
	if !after.IsStalemate() {
		reply, known = j.search(tasks, after)
	}
	v.Loss = review.WinChance(best.Main().Eval, position.Turn()) - review.WinChance(reply.Main().Eval, position.Turn())
	return v, known
}
