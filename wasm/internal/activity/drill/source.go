package drill

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// A Source is where a drill's questions come from.
type Source interface {
	// Len is how many there are, which is at least one.
	Len() int
	Question(index int) Question
}

// A Question is a position in which the side to move has something to find.
type Question struct {
	Start chess.Position
	// Solution has both sides' moves.
	Solution []chess.Move
	// Prompt asks for the first move, and Caption places the question among the others.
	Prompt, Caption msg.Message
	// Judge, unless nil, may accept a move that is not the solution's.
	Judge Judge
	// Key, unless nil, is the root of the author's own tree. Its comments are shown, and
	// its good variations are accepted, as is any mate that is as quick as its own.
	Key *chess.Node
}

// A Judge gives a second opinion on a move.
type Judge interface {
	// Glance gives Wrong or Solved if that can be told at once, and otherwise Judging.
	Glance(try *chess.Node) State
	// Weigh keeps under way the search that decides, and calls done as an action.
	Weigh(tasks *task.Set, try *chess.Node, done func(right bool))
}
