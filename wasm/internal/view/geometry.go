//go:build js && wasm

package view

import (
	"math"
	"strconv"
	"syscall/js"

	"github.com/tabiya/tabiya/chess"
)

// place moves an element that is one square large onto square.
func place(n *node, square chess.Square, orientation chess.Color) *node {
	column, row := cellOf(square, orientation)
	return n.style("transform", "translate("+strconv.Itoa(column)+"00%,"+strconv.Itoa(row)+"00%)")
}

// cellOf counts columns and rows from the top left of the board as drawn.
func cellOf(square chess.Square, orientation chess.Color) (column, row int) {
	if orientation == chess.Black {
		square = chess.H8 - square
	}
	return int(square.File()), 7 - int(square.Rank())
}

// squareAt is the inverse of cellOf, and NoSquare off the board.
func squareAt(column, row int, orientation chess.Color) chess.Square {
	if min(column, row) < 0 || max(column, row) > 7 {
		return chess.NoSquare
	}
	square := chess.NewSquare(chess.File(column), chess.Rank(7-row))
	if orientation == chess.Black {
		return chess.H8 - square
	}
	return square
}

// locate gives an event's place in squares from the board's top left. The
// board is measured each time, as the page around it may have shifted.
func (r *Root) locate(event js.Value) (x, y float64, square chess.Square) {
	box := r.find(".board").Call("getBoundingClientRect")
	x = 8 * (event.Get("clientX").Float() - box.Get("left").Float()) / box.Get("width").Float()
	y = 8 * (event.Get("clientY").Float() - box.Get("top").Float()) / box.Get("height").Float()
	return x, y, squareAt(int(math.Floor(x)), int(math.Floor(y)), r.app.Orientation)
}
