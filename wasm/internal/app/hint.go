package app

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/engine"
)

// hint is help with one position: first the piece, then the move.
type hint struct {
	node  *chess.Node
	move  chess.Move // NoMove until the engine has answered
	whole bool
}

// CanHint reports whether a person is to move in a game.
func (a *App) CanHint() bool { return a.awaited.answer != nil }

// Hint shows the piece to move and, asked again, where to.
func (a *App) Hint() {
	if !a.CanHint() {
		return
	}
	a.unstall()
	a.GoTo(a.session.end)
	a.hint.whole = a.hint.node == a.session.end
	a.hint.node = a.session.end
	if a.hint.move != chess.NoMove {
		a.Say(a.hint.text())
	}
}

func (a *App) settleHint() {
	if a.hint.node != a.session.end || !a.CanHint() {
		a.hint = hint{}
		a.tasks.hint.stop()
		return
	}
	a.tasks.hint.keep(a.hint.node, func() func() {
		return a.search(engine.Query{Node: a.hint.node, Limit: "nodes 150000"}, func(found engine.Answer) {
			a.hint.move = found.Best
			a.Say(a.hint.text())
		})
	})
}

func (h hint) text() string {
	position := h.node.Position()
	switch {
	case h.move == chess.NoMove:
		return "Looking for a hint…"
	case h.whole:
		return "Hint: play " + position.SAN(h.move) + "."
	}
	return "Hint: move the " + position.At(h.move.From()).Role().String() + " on " + h.move.From().String() + "."
}

func (h hint) shape() chess.Shape {
	shape := chess.Shape{From: h.move.From(), To: h.move.From(), Brush: chess.Green}
	if h.whole {
		shape.To = h.move.To()
	}
	return shape
}
