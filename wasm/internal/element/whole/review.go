//go:build js && wasm

package whole

import (
	"syscall/js"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/wording"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
	"github.com/tabiya/tabiya/wasm/internal/shell"
)

func reviewMethod(s *shell.Shell, _ js.Value, settle func(any, error)) {
	reviewing.Request(&s.Env, func(r *review.Review, err error) {
		if err != nil {
			settle(nil, err)
		} else {
			settle(reviewObject(r), nil)
		}
	})
}

func reviewObject(r *review.Review) any {
	var moves []any
	for _, move := range r.Moves() {
		object := map[string]any{"ply": move.Node.Ply(), "san": move.Node.SAN(), "label": nil, "judgement": nil, "best": nil, "reason": nil}
		if move.Best != chess.NoMove {
			before := move.Node.Parent().Position()
			object["best"] = before.SAN(move.Best)
		}
		if move.Label != review.NoLabel {
			object["label"] = move.Label.String()
		}
		if move.Judgement != review.None {
			object["motif"], object["line"], object["material"] = string(move.Reason.Motif), sans(move.Reason.Start, move.Reason.Line), move.Reason.Material
			object["judgement"], object["reason"] = move.Judgement.String(), msg.English.Word(wording.Reason(move.Reason))
		}
		moves = append(moves, object)
	}
	result := map[string]any{"moves": moves}
	for side := chess.White; side <= chess.Black; side++ {
		figures := map[string]any{"accuracy": nil}
		if accuracy, moved := r.Accuracy(side); moved {
			figures["accuracy"] = accuracy
		}
		result[side.String()] = figures
	}
	return result
}

func sans(position chess.Position, moves []chess.Move) (line []any) {
	for _, move := range moves {
		line = append(line, position.SAN(move))
		position.Make(move)
	}
	return line
}
