package drill

import (
	"math"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// A Source is where a drill's questions come from.
type Source interface {
	// Len is how many there are, which is at least one. It may be Endless.
	Len() int
	// Question may be called again with the same index, to start over. One that
	// is Pending is asked for again after every action.
	Question(index int) Question
}

// Endless is the length of a source that never runs out.
const Endless = math.MaxInt32

// Pending stands in for a question that has not come, and may never. The board shows position, and the status why.
func Pending(position chess.Position, why msg.Message) Question {
	return Question{Start: position, Prompt: why, pending: true}
}

// IntroTo is the Intro that plays the move which led to node. It is nil at the start of a game.
func IntroTo(node *chess.Node) *chess.Node {
	if node.Parent() == nil {
		return nil
	}
	return movetext.Game(node.Parent().Position(), []chess.Move{node.Move()}).Root()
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

	// Intro, unless nil, is a node of any game from which the main line leads to Start
	// and ends there. Those moves are played first.
	Intro *chess.Node
	// Clue, unless empty, is the hint that comes before the piece. Note is shown with the answer.
	Clue, Note msg.Message
	// Refuter, unless nil, shows what is wrong with a wrong move.
	Refuter Refuter
	// Report, unless nil, hears the first outcome. Neither starting over nor a reload brings a second.
	Report func(Outcome)

	pending bool
}

// An Outcome is how the first try at a question went. It is empty until that is known.
type Outcome string

// The outcomes.
const (
	Passed Outcome = "solved"
	Failed Outcome = "failed"
	Hinted Outcome = "hinted"
	GaveUp Outcome = "revealed"
)

// A Refuter keeps under way the work that refutes a wrong move, and calls done as an action, if at all.
type Refuter func(tasks *task.Set, wrong *chess.Node, done func(Refutation))

// A Refutation is what is wrong with a move.
type Refutation struct {
	Why msg.Message
	// Line follows the wrong move, and Shapes are drawn until it starts. Either may be empty.
	Line   []chess.Move
	Shapes []chess.Shape
}

// A Judge gives a second opinion on a move.
type Judge interface {
	// Glance gives Wrong or Solved if that can be told at once, and otherwise Judging.
	Glance(try *chess.Node) State
	// Weigh keeps under way the search that decides, and calls done as an action.
	Weigh(tasks *task.Set, try *chess.Node, done func(right bool))
}
