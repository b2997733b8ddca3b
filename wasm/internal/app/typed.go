package app

import (
	"errors"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

// Entry is the field for typed moves.
type Entry struct {
	Text    string
	Refusal string
}

// Type notes what is in the field.
func (a *App) Type(text string) { a.Entry = Entry{Text: text} }

// Completions lists the legal moves that start as the typed text does.
func (a *App) Completions() []string {
	if a.access() != board.Move {
		return nil
	}
	position := a.Node().Position()
	return movetext.Complete(&position, a.Entry.Text)
}

// Enter plays the typed move, or says why not. A promotion that lacks its piece
// asks for one, as it would on the board.
func (a *App) Enter(text string) {
	a.Entry = Entry{}
	if strings.TrimSpace(text) == "" {
		return
	}
	move, err := a.parse(text)
	switch {
	case a.Paused():
		err = failure("the game is paused")
	case a.Thinking(), err == nil && a.access() != board.Move:
		err = failure("it is not your move")
	case err == nil:
		a.Input.Reset()
		a.submit(move)
		return
	case errors.Is(err, chess.ErrNoPromotion):
		if queening, err := a.parse(strings.TrimRight(text, "+#!? ") + "=Q"); err == nil {
			a.Drawing, a.Input.Selected = false, queening.From()
			a.Drop(queening.To())
			return
		}
	}
	a.Entry = Entry{Text: text, Refusal: speech.Sentence(err.Error())}
	a.Say(a.Entry.Refusal)
}

// Move plays a move for the host page, for whichever side is to move.
func (a *App) Move(text string) (Played, error) {
	move, err := a.parse(text)
	if err != nil {
		return Played{}, err
	}
	var node *chess.Node
	if a.Mode == Play {
		node, err = a.playMove(move)
	} else {
		node, err = a.explore(move)
	}
	if err != nil {
		return Played{}, err
	}
	return played(node), nil
}

// parse reads a move in the position on the board, if one can be made there.
func (a *App) parse(text string) (chess.Move, error) {
	switch {
	case a.Editor != nil:
		return chess.NoMove, failure("moves cannot be played in the editor")
	case a.Drill != nil && a.Drill.State != Asking:
		return chess.NoMove, failure("the puzzle is not waiting for a move")
	case a.Mode == Play && a.session.outcome.Over():
		return chess.NoMove, errGameOver
	case a.Mode == Play && a.session.cursor != a.session.end:
		return chess.NoMove, failure("an earlier position is shown: go to the last move first")
	}
	position := a.Node().Position()
	move, err := position.ParseMove(text)
	switch {
	case move != chess.NullMove:
		return move, err
	case a.Mode != Analysis:
		return chess.NoMove, failure("passing is allowed only in analysis")
	case position.InCheck():
		return chess.NoMove, failure("a side in check cannot pass")
	}
	return move, nil
}
