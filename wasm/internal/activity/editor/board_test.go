package editor_test

import (
	"fmt"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity/editor"
)

func TestEdits(t *testing.T) {
	const start = "r3k3/8/8/3pP3/8/8/8/1R2K2R w Kq d6 0 9"
	rook := chess.NewPiece(chess.White, chess.Rook)
	for _, test := range []struct {
		name string
		edit func(e *editor.Board)
		want string
	}{
		{"moving a rook drops its right", func(e *editor.Board) { e.Press(chess.H1); e.Press(chess.H2) }, "r3k3/8/8/3pP3/8/8/7R/1R2K3 w q d6 0 9"},
		{"putting a piece back", func(e *editor.Board) { e.Press(chess.H1); e.Press(chess.H1) }, start},
		{"off the board", func(e *editor.Board) { e.Press(chess.B1); e.Put(chess.NoSquare) }, "r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6 0 9"},
		{"stamping, and again", func(e *editor.Board) { e.Choose(editor.Stamp, rook); e.Press(chess.A1); e.Press(chess.B1) }, "r3k3/8/8/3pP3/8/8/8/R3K2R w Kq d6 0 9"},
		{"erasing the pawn to take", func(e *editor.Board) { e.Choose(editor.Eraser, chess.NoPiece); e.Press(chess.D5) }, "r3k3/8/8/4P3/8/8/8/1R2K2R w Kq - 0 9"},
		{"the other side to move", func(e *editor.Board) { e.SetTurn(chess.Black) }, "r3k3/8/8/3pP3/8/8/8/1R2K2R b Kq - 0 9"},
		{"en passant, off and on", func(e *editor.Board) { e.SetEnPassant(chess.NoSquare); e.SetEnPassant(e.EnPassantSquares().First()) }, start},
		{"a right with no rook", func(e *editor.Board) { e.SetCastling(chess.White, editor.Queenside, true) }, start},
		{"that right in Chess960", func(e *editor.Board) { e.SetChess960(true); e.SetCastling(chess.White, editor.Queenside, true) }, "r3k3/8/8/3pP3/8/8/8/1R2K2R w HBa d6 0 9"},
		{"a right taken away", func(e *editor.Board) { e.SetCastling(chess.Black, editor.Queenside, false) }, "r3k3/8/8/3pP3/8/8/8/1R2K2R w K d6 0 9"},
		{"clearing", (*editor.Board).Clear, "8/8/8/8/8/8/8/8 w - - 0 1"},
	} {
		position := chess.MustParseFEN(start)
		e := editor.NewBoard(position.Setup())
		if test.edit(e); e.Setup.FEN() != test.want {
			t.Errorf("%s: got %s, want %s", test.name, e.Setup.FEN(), test.want)
		}
	}
}

func TestCastlingSaysWhatIsPossible(t *testing.T) {
	position := chess.MustParseFEN("4k2r/8/8/8/8/8/8/4K2R w K - 0 1")
	e := editor.NewBoard(position.Setup())
	got := fmt.Sprintln(e.Castling(chess.White, editor.Kingside)) + fmt.Sprintln(e.Castling(chess.Black, editor.Kingside)) +
		fmt.Sprintln(e.Castling(chess.Black, editor.Queenside))
	if got != "true true\nfalse true\nfalse false\n" {
		t.Errorf("got\n%s", got)
	}
}
