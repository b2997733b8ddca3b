package view

import (
	"strconv"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/ui"
)

// place moves an element that is one square large onto square.
func place(n *ui.Node, square chess.Square, orientation chess.Color) *ui.Node {
	column, row := CellOf(square, orientation)
	return n.Style("transform", "translate("+strconv.Itoa(column)+"00%,"+strconv.Itoa(row)+"00%)")
}

// CellOf counts columns and rows from the top left of the board as drawn.
func CellOf(square chess.Square, orientation chess.Color) (column, row int) {
	if orientation == chess.Black {
		square = chess.H8 - square
	}
	return int(square.File()), 7 - int(square.Rank())
}

// SquareAt is the inverse of CellOf, and NoSquare off the board.
func SquareAt(column, row int, orientation chess.Color) chess.Square {
	if min(column, row) < 0 || max(column, row) > 7 {
		return chess.NoSquare
	}
	square := chess.NewSquare(chess.File(column), chess.Rank(7-row))
	if orientation == chess.Black {
		return chess.H8 - square
	}
	return square
}
