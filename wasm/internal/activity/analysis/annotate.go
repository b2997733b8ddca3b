package analysis

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/speech"
	"github.com/tabiya/tabiya/wasm/internal/variation"
)

func (a *Analysis) togglePencil() {
	a.mover.Reset()
	if a.pencil == nil {
		a.pencil = board.NewPencil(a.mover, a.sketch)
	} else {
		a.pencil = nil
	}
}

func (a *Analysis) sketch(shape chess.Shape) {
	a.env.Voice.Say(speech.Shape(shape, a.session.ToggleShape(shape)))
	a.session.Edited()
}

func (a *Analysis) promote() {
	if variation.Promote(a.env) {
		a.env.Voice.Say(msg.New("analysis.promoted"))
	}
}

// deleteFromHere removes the move shown and all that follows it.
func (a *Analysis) deleteFromHere() {
	if a.session.Cursor.Parent() == nil {
		return
	}
	a.env.Voice.Say(msg.New("analysis.deleted", "move", movetext.Numbered(a.session.Cursor)))
	variation.Remove(a.env)
	a.mover.Reset()
}

// editCommands keeps Delete away from the ends of the row, where other activities have their buttons.
func (a *Analysis) editCommands() []activity.Command {
	shown := a.session.Cursor
	return []activity.Command{
		{ID: "edit.undo", Icon: "undo", Key: "Undo", Do: a.history.Undo, Disabled: !a.history.CanUndo()},
		{ID: "edit.redo", Icon: "redo", Key: "Redo", Do: a.history.Redo, Disabled: !a.history.CanRedo()},
		{ID: "analysis.delete", Icon: "trash", Do: a.deleteFromHere, Disabled: shown.Parent() == nil},
		{ID: "analysis.promote", Icon: "promote", Do: a.promote, Disabled: shown.IsMainLine()},
		{ID: "analysis.comment", Icon: "comment", Do: a.comment},
		{ID: "edit.details", Icon: "pencil", Do: a.details, Aside: true, Menu: true},
	}
}
