//go:build js && wasm

package main

import (
	"errors"
	"math"
	"syscall/js"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/app"
	"github.com/tabiya/tabiya/wasm/internal/browser"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/wording"
)

// promise is the two ends of what one of the element's methods returned.
type promise struct{ resolve, reject js.Value }

func (p promise) settle(value any, err error) {
	if err != nil {
		p.reject.Invoke(err.Error())
	} else {
		p.resolve.Invoke(value)
	}
}

// get reads one of the element's properties.
func (e *element) get(name string) any {
	switch name {
	case "fen":
		return e.app.FEN()
	case "pgn":
		return e.app.PGN()
	default:
		return outcomeObject(e.app.Outcome())
	}
}

// call runs one of the element's methods.
func (e *element) call(name string, args js.Value, p promise) {
	var err error
	switch name {
	case "load":
		e.load(args.Index(0), args.Index(1), p)
		return
	case "move":
		e.move(args.Index(0), p)
		return
	case "review":
		e.app.RequestReview(func(err error) { p.settle(reviewObject(e.app.Review()), err) })
		return
	case "goTo":
		var ply int
		if ply, err = whole(args.Index(0), "ply"); err == nil {
			e.app.GoToPly(ply)
		}
	case "undo":
		e.app.Undo()
	case "flip":
		e.app.Flip()
	case "newGame":
		e.app.NewGame()
	}
	p.settle(js.Undefined(), err)
}

func (e *element) load(input, which js.Value, p promise) {
	index := 0
	data, err := browser.Bytes(input)
	if err == nil && !which.IsUndefined() {
		index, err = whole(which, "index")
	}
	if err != nil {
		p.settle(nil, err)
		return
	}
	e.app.Load(data, index, func(games int, err error) { p.settle(map[string]any{"games": games}, err) })
}

func (e *element) move(text js.Value, p promise) {
	if text.Type() != js.TypeString {
		p.settle(nil, errors.New("the move must be a string, in SAN or UCI"))
		return
	}
	move, err := e.app.Move(text.String())
	p.settle(playedObject(move), err)
}

// whole reads a whole number. Infinity counts, as a very large one.
func whole(value js.Value, name string) (int, error) {
	if value.Type() != js.TypeNumber || value.Float() != math.Trunc(value.Float()) {
		return 0, errors.New("the " + name + " must be a whole number")
	}
	return int(min(max(value.Float(), math.MinInt32), math.MaxInt32)), nil
}

func playedObject(move app.Played) any {
	return map[string]any{"san": move.SAN, "uci": move.UCI, "fen": move.FEN}
}

func outcomeObject(outcome chess.Outcome) any {
	if !outcome.Over() {
		return nil
	}
	return map[string]any{"result": outcome.Result.String(), "reason": app.ReasonName(outcome.Reason)}
}

func reviewObject(r *review.Review) any {
	if r == nil {
		return nil
	}
	var moves []any
	for _, move := range r.Moves() {
		object := map[string]any{"ply": move.Node.Ply(), "san": move.Node.SAN(), "judgement": nil, "best": nil, "reason": nil}
		if before := move.Node.Parent().Position(); move.Best != chess.NoMove {
			object["best"] = before.SAN(move.Best)
		}
		if move.Judgement != review.None {
			object["judgement"] = move.Judgement.String()
		}
		if move.Judgement != review.None {
			object["reason"] = msg.English.Word(wording.Reason(move.Reason))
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
