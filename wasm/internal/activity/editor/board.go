// Package editor is the state of the position editor: a setup that may be
// illegal for as long as someone is working on it.
package editor

import "github.com/tabiya/tabiya/chess"

// Tool is what a press on a square does.
type Tool uint8

// The tools.
const (
	Hand   Tool = iota // picks pieces up and puts them down
	Stamp              // places the chosen piece
	Eraser             // removes pieces
)

// Wing is a side of the board to castle on.
type Wing uint8

// The wings.
const (
	Kingside Wing = iota
	Queenside
)

// Editor edits a setup.
type Editor struct {
	Setup    chess.Setup
	Tool     Tool
	Piece    chess.Piece // what the stamp places
	Selected chess.Square
}

// New starts editing setup.
func New(setup chess.Setup) *Editor {
	return &Editor{Setup: setup, Selected: chess.NoSquare}
}

// Choose takes up a tool; piece matters to the stamp alone.
func (e *Editor) Choose(tool Tool, piece chess.Piece) {
	e.Tool, e.Piece, e.Selected = tool, piece, chess.NoSquare
}

// Press applies the tool to square. Stamping a piece on its like removes it.
func (e *Editor) Press(square chess.Square) {
	switch {
	case e.Tool == Eraser || e.Tool == Stamp && e.Setup.Board[square] == e.Piece:
		e.Place(square, chess.NoPiece)
	case e.Tool == Stamp:
		e.Place(square, e.Piece)
	case e.Selected != chess.NoSquare:
		e.Put(square)
	case e.Setup.Board[square] != chess.NoPiece:
		e.Selected = square
	}
}

// Put sets the selected piece down on to. Off the board, it is removed.
func (e *Editor) Put(to chess.Square) {
	from := e.Selected
	e.Selected = chess.NoSquare
	if from == chess.NoSquare || from == to {
		return
	}
	piece := e.Setup.Board[from]
	e.Place(from, chess.NoPiece)
	if to != chess.NoSquare {
		e.Place(to, piece)
	}
}

// Place puts piece, or NoPiece, on square.
func (e *Editor) Place(square chess.Square, piece chess.Piece) {
	e.Setup.Board[square], e.Selected = piece, chess.NoSquare
	e.dropImpossibleRights()
}

// Clear empties the board.
func (e *Editor) Clear() {
	e.Load(chess.Setup{EnPassant: chess.NoSquare, FullMove: 1, Chess960: e.Setup.Chess960})
}

// Load replaces the whole setup.
func (e *Editor) Load(setup chess.Setup) {
	e.Setup, e.Selected = setup, chess.NoSquare
	e.dropImpossibleRights()
}

// SetTurn says whose move it is.
func (e *Editor) SetTurn(side chess.Color) {
	e.Setup.Turn = side
	e.dropImpossibleRights()
}

// SetChess960 chooses the rules of castling.
func (e *Editor) SetChess960(on bool) {
	e.Setup.Chess960 = on
	e.dropImpossibleRights()
}

// Castling reports whether side has the right to castle on wing, and whether
// its king and rook stand where it could have.
func (e *Editor) Castling(side chess.Color, wing Wing) (has, possible bool) {
	rooks := e.rooks(side, wing)
	return e.Setup.Castling&rooks != 0, rooks != 0
}

// SetCastling gives or takes a right, with the outermost rook.
func (e *Editor) SetCastling(side chess.Color, wing Wing, on bool) {
	rooks := e.rooks(side, wing)
	e.Setup.Castling &^= rooks
	outermost := chess.NoSquare
	for rook := range rooks.All() {
		if wing == Kingside || outermost == chess.NoSquare {
			outermost = rook
		}
	}
	if on && outermost != chess.NoSquare {
		e.Setup.Castling |= outermost.Bitboard()
	}
}

// EnPassantSquares is where the side to move could capture en passant, had
// the pawn beside it just made a double step.
func (e *Editor) EnPassantSquares() chess.Bitboard {
	var squares chess.Bitboard
	rank := chess.Rank(5 - 3*e.Setup.Turn)
	for file := range chess.File(8) {
		trial := e.Setup
		trial.EnPassant, trial.HalfMoves = chess.NewSquare(file, rank), 0
		if position, err := trial.Position(); err == nil && position.EnPassant() == trial.EnPassant {
			squares |= trial.EnPassant.Bitboard()
		}
	}
	return squares
}

// SetEnPassant takes one of EnPassantSquares, or NoSquare.
func (e *Editor) SetEnPassant(square chess.Square) {
	e.Setup.EnPassant, e.Setup.HalfMoves = square, 0
	e.dropImpossibleRights()
}

// rooks is those that side could castle with on wing.
func (e *Editor) rooks(side chess.Color, wing Wing) chess.Bitboard {
	var rooks chess.Bitboard
	for step := range chess.File(8) {
		file := step
		if wing == Kingside {
			file = 7 - step
		}
		square := chess.NewSquare(file, chess.Rank(7*side))
		switch piece := e.Setup.Board[square]; {
		case piece == chess.NewPiece(side, chess.King) && (e.Setup.Chess960 || file == 4):
			return rooks
		case piece == chess.NewPiece(side, chess.Rook) && (e.Setup.Chess960 || step == 0):
			rooks |= square.Bitboard()
		}
	}
	return 0
}

func (e *Editor) dropImpossibleRights() {
	e.Setup.Castling &= e.rooks(chess.White, Kingside) | e.rooks(chess.White, Queenside) |
		e.rooks(chess.Black, Kingside) | e.rooks(chess.Black, Queenside)
	if e.Setup.EnPassant != chess.NoSquare && !e.EnPassantSquares().Has(e.Setup.EnPassant) {
		e.Setup.EnPassant = chess.NoSquare
	}
}
