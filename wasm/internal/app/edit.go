package app

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/app/editor"
	"github.com/tabiya/tabiya/wasm/internal/app/speech"
)

func (a *App) startEditor(setup chess.Setup) { a.Editor = editor.New(setup) }

// Place puts a piece, or NoPiece, on a square of the editor's board.
func (a *App) Place(square chess.Square, piece chess.Piece) {
	if a.Editor != nil {
		a.Editor.Place(square, piece)
		a.Say(speech.Square(square, piece))
	}
}

// Position is the one on the board. Only the editor's can be illegal.
func (a *App) Position() (chess.Position, error) {
	if a.Editor != nil {
		return a.Editor.Setup.Position()
	}
	return a.Node().Position(), nil
}

// Analyse opens the analysis board: on the open game, or on the editor's
// position if that is legal.
func (a *App) Analyse() {
	a.CloseDialog()
	if err := a.switchTo(Analysis); err != nil {
		a.fail(err.Error())
	}
}

// switchTo changes mode. A position that was changed in the editor goes along
// as a new game.
func (a *App) switchTo(mode Mode) error {
	position, err := a.Position()
	switch shown := a.session.cursor.Position(); {
	case mode == a.Mode:
	case err != nil:
		return failure("the position is not legal: " + err.Error())
	case a.Editor != nil && position != shown:
		a.open(newSession(chess.NewGame(position)), mode)
	default:
		a.SetMode(mode)
	}
	return nil
}

// Edit opens the editor on the position shown.
func (a *App) Edit() {
	a.CloseDialog()
	if a.Editor == nil {
		a.SetMode(Edit)
	}
}
