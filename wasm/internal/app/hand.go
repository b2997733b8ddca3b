package app

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity/editor"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

// access is what a person may do with the pieces now.
func (a *App) access() board.Access {
	_, alone := a.Pairing().Person()
	switch {
	case a.Mode == Analysis, a.Drill != nil && a.Drill.State == Asking:
		return board.Move
	case a.Mode != Play || a.session.cursor != a.session.end:
		return board.Locked
	case a.awaited.answer != nil:
		return board.Move
	case a.Thinking() && alone:
		return board.Premove
	}
	return board.Locked
}

func (a *App) settleInput() {
	a.Input.Show(a.Node().Position(), a.access())
	if m := a.session.match; a.Playing() && m.TurnBoard && m.Computer == [2]bool{} && m.turned != a.session.end {
		m.turned, a.Orientation = a.session.end, a.Turn()
	}
}

// Pieces is the board as it is drawn.
func (a *App) Pieces() [64]chess.Piece {
	if a.Editor != nil {
		return a.Editor.Setup.Board
	}
	return a.Input.Pieces()
}

// Selected is the square of the piece in the hand, or where an arrow starts.
func (a *App) Selected() chess.Square {
	switch {
	case a.Editor != nil:
		return a.Editor.Selected
	case a.Drawing:
		return a.drawingFrom
	}
	return a.Input.Selected
}

// Draggable is the squares on which a drag may start.
func (a *App) Draggable() chess.Bitboard {
	var squares chess.Bitboard
	for i, piece := range a.Pieces() {
		square := chess.Square(i)
		if a.Drawing || a.Input.CanPick(square) || a.Editor != nil && a.Editor.Tool == editor.Hand && piece != chess.NoPiece {
			squares |= square.Bitboard()
		}
	}
	return squares
}

// Press is a click or a key on square, or the start of a drag. It puts the
// selected piece there if it can go there, and otherwise picks up what is there.
func (a *App) Press(square chess.Square) {
	in := &a.Input
	switch {
	case a.Editor != nil:
		a.Editor.Press(square)
		a.Say(speech.Square(square, a.Editor.Setup.Board[square]))
	case a.Drawing && a.drawingFrom == chess.NoSquare:
		a.drawingFrom = square
	case a.Drawing:
		a.Drop(square)
	case in.Promoting != nil || square == in.Selected:
		a.Cancel()
	case a.meansMove(square):
		a.Drop(square)
	case in.CanPick(square):
		in.Selected = square
		a.Say(speech.Capital(in.Pieces()[square].Role().String()) + " on " + square.String() + " picked up.")
	case in.Selected != chess.NoSquare:
		a.Say("It cannot go to " + square.String() + ".")
		a.Cancel()
	default:
		a.Cancel()
	}
}

// meansMove reports whether a press on square completes a move. A premove may
// aim at one's own piece, to recapture; if nothing attacks that piece, the
// press is a change of mind instead.
func (a *App) meansMove(square chess.Square) bool {
	in := &a.Input
	if !in.Targets(in.Selected).Has(square) {
		return false
	}
	if a.access() != board.Premove || !in.CanPick(square) {
		return true
	}
	position := a.Node().Position()
	attacked := position.Attackers(square, position.Occupied())&position.ByColor(position.Turn()) != 0
	return attacked || in.Pieces()[in.Selected].Role() == chess.King && position.Castling().Has(square)
}

// Drop ends a drag on square, which is NoSquare off the board.
func (a *App) Drop(square chess.Square) {
	switch {
	case a.Editor != nil:
		a.Editor.Put(square)
	case a.Drawing:
		a.ToggleShape(chess.Shape{From: a.drawingFrom, To: square, Brush: chess.Green})
		a.drawingFrom = chess.NoSquare
	default:
		queued := len(a.Input.Premoves)
		a.submit(a.Input.Put(square, a.Settings.AutoQueen))
		if len(a.Input.Premoves) > queued {
			a.Say("Premove to " + square.String() + ".")
		}
	}
}

// Promote chooses the piece for the open promotion.
func (a *App) Promote(role chess.Role) { a.submit(a.Input.Promote(role)) }

// Cancel closes the promotion, or else puts the piece back, or else drops the
// premoves.
func (a *App) Cancel() {
	switch in := &a.Input; {
	case a.Editor != nil:
		a.Editor.Selected = chess.NoSquare
	case in.Promoting != nil || a.Selected() != chess.NoSquare:
		in.Promoting, in.Selected, a.drawingFrom = nil, chess.NoSquare, chess.NoSquare
	default:
		in.Reset()
	}
}

// submit plays a move that came from the board.
func (a *App) submit(move chess.Move) {
	switch {
	case move == chess.NoMove:
	case a.awaited.answer != nil:
		a.awaited.answer(move)
	case a.Mode != Play:
		if _, err := a.explore(move); err != nil {
			a.fail(err.Error())
		}
	}
}

// explore plays a move outside a game in play.
func (a *App) explore(move chess.Move) (*chess.Node, error) {
	if a.Drill != nil {
		return a.advanceDrill(move)
	}
	return a.branch(move)
}

// Flip turns the board round.
func (a *App) Flip() {
	a.Orientation = a.Orientation.Other()
	a.Say(speech.Side(a.Orientation) + " is at the bottom.")
}

// Place puts a piece, or NoPiece, on a square of the editor's board.
func (a *App) Place(square chess.Square, piece chess.Piece) {
	if a.Editor != nil {
		a.Editor.Place(square, piece)
		a.Say(speech.Square(square, piece))
	}
}
