//go:build js && wasm

package whole

import (
	"errors"
	"strconv"
	"syscall/js"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/shell"
)

const defaultNodes, mostNodes = 200_000, 1_000_000_000

func evaluateMethod(s *shell.Shell, args js.Value, settle func(any, error)) {
	scene, nodes := s.Env.Scene(), args.Index(0)
	if nodes.IsUndefined() {
		nodes = js.ValueOf(defaultNodes)
	}
	position, err := scene.Position()
	switch {
	case s.Env.Session().Bound():
		settle(nil, activity.ErrNoHelp)
	case err != nil:
		settle(nil, err)
	case nodes.Type() != js.TypeNumber || !(1 <= nodes.Float() && nodes.Float() <= mostNodes):
		settle(nil, errors.New("nodes must be a number from 1 to "+strconv.Itoa(mostNodes)))
	case len(position.Moves()) == 0:
		settle(evaluation(position, engine.Line{}), nil)
	default:
		query := engine.Query{Node: scene.Node, Limit: "nodes " + strconv.Itoa(nodes.Int()), Fresh: true}
		if query.Node == nil {
			query.Node = chess.NewGame(position).Root()
		}
		s.Env.Engine.Ask(query, func(answer engine.Answer, err error) {
			line := answer.Main()
			if line.Moves == nil && err == nil { // too few nodes for a score
				line.Moves = []chess.Move{answer.Best}
			}
			settle(evaluation(position, line), err)
		})
	}
}

func evaluation(position chess.Position, line engine.Line) any {
	moves := sans(position, line.Moves)
	object := map[string]any{"cp": line.Eval.Centipawns, "mate": nil, "best": nil, "line": moves}
	if line.Eval.Mate != 0 || position.IsCheckmate() {
		object["cp"], object["mate"] = nil, line.Eval.Mate
	}
	if len(moves) > 0 {
		object["best"] = moves[0]
	}
	return object
}
