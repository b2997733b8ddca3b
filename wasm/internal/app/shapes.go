package app

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
)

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
	case verdict != nil && len(verdict.Reason.Shapes) > 0 && !a.Engine.Threat:
		shapes = append(shapes, verdict.Reason.Shapes...)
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

// ToggleDrawing switches between moving pieces and drawing on the board.
func (a *App) ToggleDrawing() {
	a.Drawing, a.drawingFrom = !a.Drawing && a.Mode == Analysis, chess.NoSquare
	a.Input.Reset()
}

// CanDraw reports whether arrows and circles can be drawn.
func (a *App) CanDraw() bool { return a.Mode == Analysis || a.Mode == Play }

// ToggleShape draws an arrow or a circle, recolours it, or rubs it out.
func (a *App) ToggleShape(shape chess.Shape) {
	if !a.CanDraw() || shape.From == chess.NoSquare || shape.To == chess.NoSquare {
		return
	}
	node := a.session.cursor
	drawn := slices.Contains(node.Shapes, shape)
	node.Shapes = slices.DeleteFunc(node.Shapes, func(s chess.Shape) bool { return s.From == shape.From && s.To == shape.To })
	text := "Arrow from " + shape.From.String() + " to " + shape.To.String()
	if shape.From == shape.To {
		text = "Circle on " + shape.To.String()
	}
	if drawn {
		text += " removed"
	} else {
		node.Shapes = append(node.Shapes, shape)
	}
	a.session.changed()
	// An arrow does not make a game of one that has not begun.
	a.session.kept = a.session.kept || a.Mode == Analysis
	a.Say(text + ".")
}
