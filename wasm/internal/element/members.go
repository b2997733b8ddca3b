//go:build js && wasm

package element

import (
	"errors"
	"math"
	"strings"
	"syscall/js"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/browser"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/opener"
	"github.com/tabiya/tabiya/wasm/internal/share"
	"github.com/tabiya/tabiya/wasm/internal/shell"
)

// property reads one of the element's.
func property(s *shell.Shell, name string) any {
	scene := s.Env.Scene()
	switch name {
	case "fen":
		return scene.FEN()
	case "pgn":
		return share.PGN(&s.Env)
	case "legalMoves":
		return legalMoves(scene)
	case "loading":
		return s.Loading()
	default:
		return outcomeObject(scene.Outcome)
	}
}

func legalMoves(scene activity.Scene) []any {
	moves := []any{}
	if position, err := scene.Position(); err == nil {
		for _, move := range position.Moves() {
			moves = append(moves, notations(&position, move))
		}
	}
	return moves
}

func notations(position *chess.Position, move chess.Move) map[string]any {
	return map[string]any{"san": position.SAN(move), "uci": position.UCI(move)}
}

var methods = map[string]Method{
	"load":    load,
	"move":    move,
	"goTo":    goTo,
	"undo":    plain(func(s *shell.Shell) { s.Activity().Undo() }),
	"flip":    plain(func(s *shell.Shell) { s.Env.Flip() }),
	"newGame": plain(func(s *shell.Shell) { s.Activity().Restart() }),
}

// plain is a method that takes nothing, returns nothing and cannot fail.
func plain(action func(*shell.Shell)) Method {
	return func(s *shell.Shell, _ js.Value, settle func(any, error)) {
		action(s)
		settle(js.Undefined(), nil)
	}
}

func load(s *shell.Shell, args js.Value, settle func(any, error)) {
	data, err := browser.Bytes(args.Index(0))
	var request opener.Request
	if err == nil {
		request, err = readRequest(args.Index(1), args.Index(2))
	}
	if err != nil {
		settle(nil, err)
		return
	}
	if args.Index(0).Type() == js.TypeString {
		request.Encoding = "" // it is text already
	}
	s.Opener.Load(data, request, func(loaded opener.Loaded, err error) {
		warnings := []any{}
		for _, sentence := range opener.Warnings(loaded.Report) {
			warnings = append(warnings, msg.English.Word(sentence))
		}
		settle(map[string]any{"games": loaded.Games, "warnings": warnings}, err)
	})
}

// readRequest reads load's index, and its options as tabiya.js hands them on.
func readRequest(index, options js.Value) (request opener.Request, err error) {
	request.Salvage, request.Encoding = options.Get("salvage").Bool(), options.Get("encoding").String()
	alphabet := options.Get("alphabet").String()
	for a := chess.English; a <= chess.Russian; a++ {
		if strings.EqualFold(a.String(), alphabet) {
			request.Alphabet = a
		}
	}
	if alphabet != "" && request.Alphabet == 0 {
		return request, errors.New("there is no alphabet called " + alphabet)
	}
	request.Index, err = whole(index, "index")
	return request, err
}

func move(s *shell.Shell, args js.Value, settle func(any, error)) {
	if args.Index(0).Type() != js.TypeString {
		settle(nil, errors.New("the move must be a string, in SAN or UCI"))
		return
	}
	node, err := s.Move(args.Index(0).String())
	if err != nil {
		settle(nil, err)
		return
	}
	settle(moveObject(node), nil)
}

func goTo(s *shell.Shell, args js.Value, settle func(any, error)) {
	ply, err := whole(args.Index(0), "ply")
	if err == nil {
		s.Env.GoTo(s.Env.Session().At(ply))
	}
	settle(js.Undefined(), err)
}

// image is the one method that needs the element's own styles.
func (e *element) image(_ *shell.Shell, args js.Value, settle func(any, error)) {
	kind := browser.Text(args.Index(0))
	if kind != "image/svg+xml" && kind != "image/png" {
		settle(nil, errors.New("the type must be image/svg+xml or image/png, not "+kind))
		return
	}
	e.board.Image(kind, func(blob js.Value, err error) { settle(blob, err) })
}

// whole reads a whole number. Infinity counts, as a very large one.
func whole(value js.Value, name string) (int, error) {
	if value.Type() != js.TypeNumber || value.Float() != math.Trunc(value.Float()) {
		return 0, errors.New("the " + name + " must be a whole number")
	}
	return int(min(max(value.Float(), math.MinInt32), math.MaxInt32)), nil
}

// moveObject describes the move that led to node.
func moveObject(node *chess.Node) any {
	before, after := node.Parent().Position(), node.Position()
	return map[string]any{"san": node.SAN(), "uci": before.UCI(node.Move()), "fen": after.FEN()}
}

// reasons spells each way that a game can end, as the element reports it.
var reasons = [...]string{
	chess.Checkmate: "checkmate", chess.Stalemate: "stalemate",
	chess.InsufficientMaterial: "insufficient-material", chess.DeadPosition: "dead-position",
	chess.ThreefoldRepetition: "repetition", chess.FivefoldRepetition: "repetition",
	chess.FiftyMoves: "fifty-moves", chess.SeventyFiveMoves: "fifty-moves",
	chess.Resignation: "resignation", chess.Agreement: "agreement", chess.Timeout: "timeout", chess.Recorded: "recorded",
}

func outcomeObject(outcome chess.Outcome) any {
	if !outcome.Over() {
		return nil
	}
	return map[string]any{"result": outcome.Result.String(), "reason": reasons[outcome.Reason]}
}
