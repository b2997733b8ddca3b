package ending

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/endings"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

const (
	limit = "nodes 400000"
	lines = 8
	// tolerance is how many centipawns worse than the best a move may be, and count as its equal.
	tolerance = 20
	// master is the rating of the people whose taste chooses among equals.
	master = 2400
)

// An opponent plays a best move. In an ending most moves are often equal, and the engine
// would give up its pawn as soon as push it. So it takes the one that strong people like most.
type opponent struct {
	env *activity.Env
	// searched is the position that found is about.
	searched *chess.Node
	found    engine.Answer
}

// The keys of its two questions.
type (
	search struct{ node *chess.Node }
	taste  struct{ node *chess.Node }
)

// think keeps the work on a move under way, and calls done as an action.
func (o *opponent) think(tasks *task.Set, node *chess.Node, done func(move chess.Move, score int)) {
	if o.searched != node {
		tasks.Keep(search{node}, func() func() {
			return o.env.Engine.Search(engine.Query{Node: node, Limit: limit, Lines: lines}, func(found engine.Answer) { o.searched, o.found = node, found })
		})
		return
	}
	tasks.Keep(taste{node}, func() func() {
		return o.env.Engine.Search(engine.Query{Node: node, People: master}, func(people engine.Answer) {
			done(choose(o.found, people.People), endings.Score(o.found.Main().Eval))
		})
	})
}

func choose(found engine.Answer, liked []engine.Choice) chess.Move {
	best := endings.Score(found.Main().Eval)
	for _, choice := range liked {
		equal := func(line engine.Line) bool {
			return len(line.Moves) > 0 && line.Moves[0] == choice.Move && endings.Score(line.Eval) <= best+tolerance
		}
		if slices.ContainsFunc(found.Lines, equal) {
			return choice.Move
		}
	}
	return found.Best
}
