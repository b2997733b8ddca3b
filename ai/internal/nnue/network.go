// Package nnue evaluates positions with a small, efficiently updatable neural
// network.
//
// Each side sees the board from its own end, mirrored so that its king is on
// the queen's side. A view turns on one of 768 inputs for each piece, and their
// weights add up to an accumulator of Width numbers. A move changes only two or
// three inputs, so the accumulator follows the search at little cost. The two
// accumulators pass through a squared, clipped ReLU into one output, which is
// chosen by how many pieces are left.
package nnue

import "github.com/tabiya/tabiya/chess"

// The tag lets the generator build while the assembly is missing or stale.
//go:generate go run -tags purego ./gen

// The shape of the network.
const (
	Inputs  = 2 * 6 * 64
	Bias    = Inputs // a further input, which is always on
	Width   = 768    // a multiple of 256; run go generate after changing it
	Outputs = 8
)

// How real numbers are held as integers.
const (
	HiddenOne  = 127 // 1.0 in an input weight and in an accumulator
	OutputOne  = 128 // 1.0 in an output weight
	Centipawns = 300 // what an output of 1.0 is worth

	// MaxOutputWeight keeps a weight times an activation within 16 bits,
	// which the vector kernels rely on.
	MaxOutputWeight = 255
)

// A Vector has a number for each hidden neuron.
type Vector [Width]int16

// A Row is the weights of one input. As bytes, they take half the room in a processor's cache.
type Row [Width]int8

// A Network is a set of trained weights.
type Network struct {
	Input      [Inputs + 1]Row
	Output     [Outputs][2]Vector // for the side to move, then the other
	OutputBias [Outputs]int16     // in centipawns
}

// Score turns the weighted sum at an output into centipawns.
func (n *Network) Score(output int, sum int32) int {
	return int(int64(sum)*Centipawns/(HiddenOne*HiddenOne*OutputOne)) + int(n.OutputBias[output])
}

// A View is one side's way of looking at the board.
type View struct {
	color chess.Color
	flip  chess.Square // what to exclusive-or a square with
}

// ViewOf returns the view of the side whose king stands on the given square.
func ViewOf(color chess.Color, king chess.Square) View {
	return View{color, 56*chess.Square(color) | 7*(king>>2&1)}
}

// Input returns the number of the input for a piece on a square.
func (v View) Input(piece chess.Piece, sq chess.Square) int {
	return (int(piece.Color()^v.color)*6+int(piece.Role())-1)*64 + int(sq^v.flip)
}

// OutputFor returns which output judges a board with so many pieces.
func OutputFor(pieces int) int { return min((pieces-1)>>2, Outputs-1) }
