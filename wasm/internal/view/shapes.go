package view

import (
	"math"
	"strconv"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/ui"
)

// Shapes are drawn in hundredths of a square.
const (
	squareUnits = 100
	headLength  = 42
)

func shapes(all []chess.Shape, orientation chess.Color) *ui.Node {
	key := []byte{byte(orientation)}
	for _, shape := range all {
		key = append(key, byte(shape.From), byte(shape.To), byte(shape.Brush))
	}
	return ui.Div("layer inert").Holding(string(key), func() *ui.Node {
		drawing := ui.SVG("svg", "shapes").Attr("viewBox", "0 0 800 800").Attr("aria-hidden", "true")
		for _, shape := range all {
			drawing.Add(Shape(shape, orientation))
		}
		return drawing
	})
}

var inks = [...]string{chess.Green: "#15701b", chess.Red: "#b81c1c", chess.Yellow: "#e68f00", chess.Blue: "#1a4fa8"}

// Shape draws an arrow or a circle on a board of 800 units, with no need of a style sheet.
func Shape(shape chess.Shape, orientation chess.Color) *ui.Node {
	fromColumn, fromRow := CellOf(shape.From, orientation)
	toColumn, toRow := CellOf(shape.To, orientation)
	x, y := fromColumn*squareUnits+squareUnits/2, fromRow*squareUnits+squareUnits/2
	if shape.From == shape.To {
		return ui.SVG("circle", shape.Brush.String()).Number("cx", x).Number("cy", y).Attr("r", "45").
			Attr("fill", "none").Attr("stroke", inks[shape.Brush]).Attr("stroke-width", "7")
	}
	// An arrow is drawn along the x axis, and turned by a matrix in thousandths.
	dx, dy := float64(toColumn-fromColumn), float64(toRow-fromRow)
	length := math.Sqrt(dx*dx + dy*dy)
	cos, sin := Thousandths(dx/length), Thousandths(dy/length)
	tip := int(length*squareUnits) - 8
	neck := strconv.Itoa(tip - headLength)
	return ui.SVG("path", shape.Brush.String()).Attr("fill", inks[shape.Brush]).
		Attr("d", "M22-8H"+neck+"V-25L"+strconv.Itoa(tip)+" 0L"+neck+" 25V8H22Z").
		Attr("transform", "matrix("+cos+" "+sin+" "+Thousandths(-dy/length)+" "+cos+" "+strconv.Itoa(x)+" "+strconv.Itoa(y)+")")
}
