// Package picture draws a position as SVG that needs no script, style sheet or other file.
package picture

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// A Picture is a board to be drawn.
type Picture struct {
	Setup       chess.Setup
	Orientation chess.Color
	// Marked is the squares of the last move.
	Marked      chess.Bitboard
	Shapes      []chess.Shape
	Coordinates bool
}

// Shown is what is on the board.
func Shown(env *activity.Env) Picture {
	scene := env.Scene()
	p := Picture{Orientation: env.Orientation(), Shapes: slices.Concat(scene.Shapes, env.Options.Shapes), Coordinates: env.Settings.Coordinates}
	if scene.Node == nil {
		p.Setup = scene.Arranger.Setup()
		return p
	}
	position := scene.Node.Position()
	p.Setup, p.Marked = position.Setup(), view.LastMove(scene.Node)
	return p
}

// File is a whole SVG file.
func (p Picture) File(art view.Art) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 800" width="800" height="800"><defs>` + art.Symbols + "</defs>" + p.Draw(art).Markup() + "</svg>\n"
}

// Draw is an svg element, for a document that has art's symbols.
func (p Picture) Draw(art view.Art) *ui.Node {
	squares := ui.SVG("g", "").Attr("shape-rendering", "crispEdges")
	labels := ui.SVG("g", "").Attr("font-family", "sans-serif").Attr("font-size", "19").Attr("fill-opacity", ".72")
	pieces := ui.SVG("g", "")
	for square := range chess.Square(64) {
		column, row := view.CellOf(square, p.Orientation)
		cell := func(tag string) *ui.Node {
			return ui.SVG(tag, "").Number("x", 100*column).Number("y", 100*row).Attr("width", "100").Attr("height", "100")
		}
		label := func(text string, x, y int) *ui.Node {
			return ui.Text("text", "", text).Number("x", 100*column+x).Number("y", 100*row+y)
		}
		squares.Add(cell("rect").Attr("fill", view.Pick(square.IsLight(), art.Light, art.Dark)),
			cell("rect").Attr("fill", "#c4cc2f").Attr("opacity", ".44").When(p.Marked.Has(square)))
		labels.Add(label(square.Rank().String(), 4, 20).When(column == 0), label(square.File().String(), 86, 95).When(row == 7))
		if piece := p.Setup.Board[square]; piece != chess.NoPiece {
			paint := paints[piece.Color()]
			pieces.Add(cell("use").Attr("href", "#"+piece.Role().String()).Attr("fill", paint.body).Attr("stroke", paint.outline).Attr("color", paint.detail))
		}
	}
	shapes := ui.SVG("g", "").Attr("opacity", ".72")
	for _, shape := range p.Shapes {
		shapes.Add(view.Shape(shape, p.Orientation))
	}
	return ui.SVG("svg", "", squares, labels.When(p.Coordinates), pieces, shapes).Attr("viewBox", "0 0 800 800").Role("img").Named(p.Setup.FEN())
}

var paints = [...]struct{ body, outline, detail string }{
	chess.White: {"#fbf8f1", "#26221e", "#26221e"},
	chess.Black: {"#35312d", "#14110f", "#d9d2c5"},
}
