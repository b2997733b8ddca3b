package analysis

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/speech"
	"github.com/tabiya/tabiya/wasm/internal/variation"
	"github.com/tabiya/tabiya/wasm/internal/voice"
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

// deleteFromHere removes the move shown and all that follows it, and offers to put them back.
func (a *Analysis) deleteFromHere() {
	s := a.session
	if s.Cursor.Parent() == nil {
		return
	}
	name, whole, route := movetext.Numbered(s.Cursor), s.Game().Clone(), s.Route()
	variation.Remove(a.env)
	a.mover.Reset()
	version := s.Version()
	restore := func() {
		if s.Version() == version && a.env.Kind().Mode == activity.Analysis {
			s.Replace(whole, route)
		}
	}
	a.env.Voice.Post(voice.Notice{Text: msg.New("analysis.deleted", "move", name), Remedy: msg.New("analysis.undo"), Mend: restore})
}

// A Comment is the dialog in which the comment on a move is written.
type Comment struct {
	Text string
	// Save replaces the comment with Text.
	Save func()
}

// Drafting implements activity.Draft.
func (c *Comment) Drafting() bool { return c.Text != "" }

func (a *Analysis) comment() {
	node := a.session.Cursor
	form := &Comment{Text: node.Comment}
	form.Save = func() {
		node.Comment = strings.TrimSpace(form.Text)
		a.session.Edited()
		a.env.Dialogs.Close()
	}
	a.env.Dialogs.Show(form)
}
