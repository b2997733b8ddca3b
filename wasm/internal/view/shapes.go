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
			drawing.Add(drawShape(shape, orientation))
		}
		return drawing
	})
}

func drawShape(shape chess.Shape, orientation chess.Color) *ui.Node {
	fromColumn, fromRow := CellOf(shape.From, orientation)
	toColumn, toRow := CellOf(shape.To, orientation)
	x, y := fromColumn*squareUnits+squareUnits/2, fromRow*squareUnits+squareUnits/2
	if shape.From == shape.To {
		return ui.SVG("circle", brushClass(shape.Brush)).Number("cx", x).Number("cy", y).Attr("r", "45")
	}
	// An arrow is drawn along the x axis, and turned by a matrix in thousandths.
	dx, dy := float64(toColumn-fromColumn), float64(toRow-fromRow)
	length := math.Sqrt(dx*dx + dy*dy)
	cos, sin := Thousandths(dx/length), Thousandths(dy/length)
	tip := int(length*squareUnits) - 8
	neck := strconv.Itoa(tip - headLength)
	return ui.SVG("path", brushClass(shape.Brush)).
		Attr("d", "M22-8H"+neck+"V-25L"+strconv.Itoa(tip)+" 0L"+neck+" 25V8H22Z").
		Attr("transform", "matrix("+cos+" "+sin+" "+Thousandths(-dy/length)+" "+cos+" "+strconv.Itoa(x)+" "+strconv.Itoa(y)+")")
}

func brushClass(brush chess.Brush) string {
	switch brush {
	case chess.Red:
		return "red"
	case chess.Yellow:
		return "yellow"
	case chess.Blue:
		return "blue"
	default:
		return "green"
	}
}
