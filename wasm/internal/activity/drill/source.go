package drill

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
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
}

// A Judge gives a second opinion on a move.
type Judge interface {
	// Glance gives Wrong or Solved if that can be told at once, and otherwise Judging.
	Glance(try *chess.Node) State
	// Weigh keeps under way the search that decides, and calls done as an action.
	Weigh(tasks *task.Set, try *chess.Node, done func(right bool))
}

// Puzzle is the kind of drill whose one question is the open game's main line.
var Puzzle = activity.Kind{
	Mode: "puzzle", Fixed: true, Poses: true,
	Open: func(env *activity.Env, from activity.Start) activity.Activity {
		return New(env, mainLine{env.Session().Game()}, from.Saved)
	},
}

type mainLine struct{ game *chess.Game }

func (mainLine) Len() int { return 1 }

func (m mainLine) Question(int) Question {
	start := m.game.Root().Position()
	return Question{Start: start, Solution: moves(m.game), Prompt: msg.New("drill.find", "side", start.Turn())}
}

func moves(game *chess.Game) []chess.Move {
	var line []chess.Move
	for _, node := range game.MainLine() {
		line = append(line, node.Move())
	}
	return line
}
