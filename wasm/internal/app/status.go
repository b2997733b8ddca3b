package app

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/app/speech"
)

// Status is the state of things in a sentence.
func (a *App) Status() string {
	node := a.Node()
	position := node.Position()
	atEnd := node == a.session.end
	switch {
	case a.Editor != nil:
		return "Board editor"
	case a.Drill != nil:
		return a.Drill.status()
	case a.session.outcome.Over() && (atEnd || a.Mode == Play):
		return speech.Outcome(a.session.outcome)
	case a.Mode != Play:
		if outcome := node.Outcome(); outcome.Over() {
			return speech.Outcome(outcome)
		}
	case !atEnd:
		return "You are looking at an earlier position."
	case a.Paused():
		return "Paused."
	case a.Thinking():
		return "The computer is thinking…"
	case a.hint.node != nil:
		return a.hint.text()
	}
	text := speech.Side(position.Turn()) + " to move"
	if _, alone := a.Pairing().Person(); alone && a.Mode == Play {
		text = "Your move"
	}
	if position.InCheck() {
		text += ", in check"
	}
	return text + "."
}

// Shapes is every arrow and circle to draw on the board.
func (a *App) Shapes() []chess.Shape {
	if a.Editor != nil {
		return nil
	}
	node := a.Node()
	shapes := append([]chess.Shape(nil), node.Shapes...)
	verdict := a.Verdict()
	switch {
	case a.hint.move != chess.NoMove && a.hint.node == node:
		shapes = append(shapes, a.hint.shape())
	case verdict != nil && len(verdict.Shapes) > 0 && !a.Engine.Threat:
		shapes = append(shapes, verdict.Shapes...)
		shapes = append(shapes, arrow(verdict.Best, chess.Green))
	case a.Engine.Best != chess.NoMove && a.Engine.Threat:
		shapes = append(shapes, arrow(a.Engine.Best, chess.Red))
	case a.Engine.Best != chess.NoMove:
		shapes = append(shapes, arrow(a.Engine.Best, chess.Blue))
	}
	return shapes
}

func arrow(move chess.Move, brush chess.Brush) chess.Shape {
	return chess.Shape{From: move.From(), To: move.To(), Brush: brush}
}

// SayLastMove announces the move that led to the position on the board.
func (a *App) SayLastMove() { a.Say(speech.Move(a.Node())) }

// SayPieces announces where the pieces stand.
func (a *App) SayPieces() {
	pieces := a.Pieces()
	a.Say(speech.Pieces(&pieces))
}
