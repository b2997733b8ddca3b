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

// A Board is a setup, and the tool that is working on it.
type Board struct {
	Setup    chess.Setup
	Tool     Tool
	Piece    chess.Piece // what the stamp places
	Selected chess.Square
}

// NewBoard starts editing setup.
func NewBoard(setup chess.Setup) *Board {
	return &Board{Setup: setup, Selected: chess.NoSquare}
}

// Choose takes up a tool; piece matters to the stamp alone.
func (b *Board) Choose(tool Tool, piece chess.Piece) {
	b.Tool, b.Piece, b.Selected = tool, piece, chess.NoSquare
}

// Press applies the tool to square. Stamping a piece on its like removes it.
func (b *Board) Press(square chess.Square) {
	switch {
	case b.Tool == Eraser || b.Tool == Stamp && b.Setup.Board[square] == b.Piece:
		b.Place(square, chess.NoPiece)
	case b.Tool == Stamp:
		b.Place(square, b.Piece)
	case b.Selected != chess.NoSquare:
		b.Put(square)
	case b.Setup.Board[square] != chess.NoPiece:
		b.Selected = square
	}
}

// Put sets the selected piece down on to. Off the board, it is removed.
func (b *Board) Put(to chess.Square) {
	from := b.Selected
	b.Selected = chess.NoSquare
	if from == chess.NoSquare || from == to {
		return
	}
	piece := b.Setup.Board[from]
	b.Place(from, chess.NoPiece)
	if to != chess.NoSquare {
		b.Place(to, piece)
	}
}

// Place puts piece, or NoPiece, on square.
func (b *Board) Place(square chess.Square, piece chess.Piece) {
	b.Setup.Board[square], b.Selected = piece, chess.NoSquare
	b.changed()
}

// Clear empties the board.
func (b *Board) Clear() {
	b.Load(chess.Setup{EnPassant: chess.NoSquare, FullMove: 1, Chess960: b.Setup.Chess960})
}

// Load replaces the whole setup.
func (b *Board) Load(setup chess.Setup) {
	b.Setup, b.Selected = setup, chess.NoSquare
	b.dropImpossibleRights()
}

// SetTurn says whose move it is.
func (b *Board) SetTurn(side chess.Color) {
	if b.Setup.Turn != side {
		b.Setup.Turn = side
		b.changed()
	}
}

// SetChess960 chooses the rules of castling.
func (b *Board) SetChess960(on bool) {
	b.Setup.Chess960 = on
	b.dropImpossibleRights()
}

// Castling reports whether side has the right to castle on wing, and whether
// its king and rook stand where it could have.
func (b *Board) Castling(side chess.Color, wing Wing) (has, possible bool) {
	rooks := b.rooks(side, wing)
	return b.Setup.Castling&rooks != 0, rooks != 0
}

// SetCastling gives or takes a right, with the outermost rook.
func (b *Board) SetCastling(side chess.Color, wing Wing, on bool) {
	rooks := b.rooks(side, wing)
	b.Setup.Castling &^= rooks
	b.changed()
	outermost := chess.NoSquare
	for rook := range rooks.All() {
		if wing == Kingside || outermost == chess.NoSquare {
			outermost = rook
		}
	}
	if on && outermost != chess.NoSquare {
		b.Setup.Castling |= outermost.Bitboard()
	}
}

// EnPassantSquares is where the side to move could capture en passant, had
// the pawn beside it just made a double step.
func (b *Board) EnPassantSquares() chess.Bitboard {
	var squares chess.Bitboard
	rank := chess.Rank(5 - 3*b.Setup.Turn)
	for file := range chess.File(8) {
		trial := b.Setup
		trial.EnPassant, trial.HalfMoves = chess.NewSquare(file, rank), 0
		if position, err := trial.Position(); err == nil && position.EnPassant() == trial.EnPassant {
			squares |= trial.EnPassant.Bitboard()
		}
	}
	return squares
}

// SetEnPassant takes one of EnPassantSquares, or NoSquare.
func (b *Board) SetEnPassant(square chess.Square) {
	b.Setup.EnPassant, b.Setup.HalfMoves = square, 0
	b.dropImpossibleRights()
}

// rooks is those that side could castle with on wing.
func (b *Board) rooks(side chess.Color, wing Wing) chess.Bitboard {
	var rooks chess.Bitboard
	for step := range chess.File(8) {
		file := step
		if wing == Kingside {
			file = 7 - step
		}
		square := chess.NewSquare(file, chess.Rank(7*side))
		piece := b.Setup.Board[square]
		switch {
		case piece == chess.NewPiece(side, chess.King) && (b.Setup.Chess960 || file == 4):
			return rooks
		case piece == chess.NewPiece(side, chess.Rook) && (b.Setup.Chess960 || step == 0):
			rooks |= square.Bitboard()
		}
	}
	return 0
}

// changed starts the count of fifty moves afresh, since no moves have led to this position.
func (b *Board) changed() {
	b.Setup.HalfMoves = 0
	b.dropImpossibleRights()
}

func (b *Board) dropImpossibleRights() {
	b.Setup.Castling &= b.rooks(chess.White, Kingside) | b.rooks(chess.White, Queenside) |
		b.rooks(chess.Black, Kingside) | b.rooks(chess.Black, Queenside)
	if b.Setup.EnPassant != chess.NoSquare && !b.EnPassantSquares().Has(b.Setup.EnPassant) {
		b.Setup.EnPassant = chess.NoSquare
	}
}
