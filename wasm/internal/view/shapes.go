//go:build js && wasm

package view

import (
	"math"
	"strconv"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/review"
)

// Shapes are drawn in hundredths of a square.
const (
	squareUnits = 100
	headLength  = 42
)

func (r *Root) shapes() *node {
	shapes, orientation := r.app.Shapes(), r.app.Orientation
	if sketch, ok := r.sketch(); ok {
		shapes = append(shapes, sketch)
	}
	key := []byte{byte(orientation)}
	for _, shape := range shapes {
		key = append(key, byte(shape.From), byte(shape.To), byte(shape.Brush))
	}
	return div("layer inert").holding(string(key), func() *node {
		drawing := svg("svg", "shapes").attr("viewBox", "0 0 800 800").attr("aria-hidden", "true")
		for _, shape := range shapes {
			drawing.add(drawShape(shape, orientation))
		}
		return drawing
	})
}

func drawShape(shape chess.Shape, orientation chess.Color) *node {
	fromColumn, fromRow := cellOf(shape.From, orientation)
	toColumn, toRow := cellOf(shape.To, orientation)
	x, y := fromColumn*squareUnits+squareUnits/2, fromRow*squareUnits+squareUnits/2
	if shape.From == shape.To {
		return svg("circle", brushClass(shape.Brush)).number("cx", x).number("cy", y).attr("r", "45")
	}
	// An arrow is drawn along the x axis, and turned by a matrix in thousandths.
	dx, dy := float64(toColumn-fromColumn), float64(toRow-fromRow)
	length := math.Sqrt(dx*dx + dy*dy)
	cos, sin := thousandths(dx/length), thousandths(dy/length)
	tip := int(length*squareUnits) - 8
	neck := strconv.Itoa(tip - headLength)
	return svg("path", brushClass(shape.Brush)).
		attr("d", "M22-8H"+neck+"V-25L"+strconv.Itoa(tip)+" 0L"+neck+" 25V8H22Z").
		attr("transform", "matrix("+cos+" "+sin+" "+thousandths(-dy/length)+" "+cos+" "+strconv.Itoa(x)+" "+strconv.Itoa(y)+")")
}

func thousandths(f float64) string { return strconv.Itoa(int(f*1000)) + "e-3" }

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

// badge marks the piece whose move the review faults.
func (r *Root) badge() *node {
	verdict := r.app.Verdict()
	if verdict == nil || verdict.Judgement == review.None {
		return nil
	}
	badge := div("badge", text("span", verdict.Judgement.String(), glyph(verdict.Judgement))).attr("aria-hidden", "true")
	return place(badge, landing(verdict.Node.Move()), r.app.Orientation)
}

func glyph(judgement review.Judgement) string { return movetext.Glyphs([]chess.NAG{judgement.NAG()}) }
