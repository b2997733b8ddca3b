package board

import "github.com/tabiya/tabiya/chess"

// A Hand is what presses and drags on the squares mean just now: moves, arrows,
// or the setting up of a position.
type Hand interface {
	Look() Look
	// Press is a click or a key on square, or the start of a drag.
	Press(chess.Square)
	// Drop ends a drag on square, which is NoSquare off the board.
	Drop(chess.Square)
	// Cancel puts back what is in the hand.
	Cancel()
}

// Look is the board as a hand has it.
type Look struct {
	Pieces   [64]chess.Piece
	Selected chess.Square
	// Draggable is the squares on which a drag may start.
	Targets, Premoves, Draggable chess.Bitboard
	// Sketching is set when a drag draws an arrow, and carries no piece.
	Sketching bool
}

// Busy reports whether Cancel has anything to do.
func (l Look) Busy() bool { return l.Selected != chess.NoSquare || l.Premoves != 0 }

// A Pencil is the hand that draws arrows and circles.
type Pencil struct {
	under Hand
	from  chess.Square
	draw  func(chess.Shape)
}

// NewPencil draws over the pieces of another hand.
func NewPencil(under Hand, draw func(chess.Shape)) *Pencil {
	return &Pencil{under: under, from: chess.NoSquare, draw: draw}
}

func (p *Pencil) Look() Look {
	return Look{Pieces: p.under.Look().Pieces, Selected: p.from, Draggable: ^chess.Bitboard(0), Sketching: true}
}

func (p *Pencil) Press(square chess.Square) {
	if p.from == chess.NoSquare {
		p.from = square
	} else {
		p.Drop(square)
	}
}

func (p *Pencil) Drop(square chess.Square) {
	if p.from != chess.NoSquare && square != chess.NoSquare {
		p.draw(chess.Shape{From: p.from, To: square, Brush: chess.Green})
	}
	p.Cancel()
}

func (p *Pencil) Cancel() { p.from = chess.NoSquare }
