package app

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity/editor"
)

// Mode is what the board is being used for.
type Mode string

// The modes, as the element's attribute spells them.
const (
	Play     Mode = "play"
	Analysis Mode = "analysis"
	Viewer   Mode = "viewer"
	Puzzle   Mode = "puzzle"
	Edit     Mode = "editor"
)

// open makes s the game on the board. The one before is saved, and parked if
// it was in progress.
func (a *App) open(s *session, mode Mode) {
	// A complaint about the markup outlasts the loading of the rest of it.
	if !a.stalled && (!a.loading.markup || !a.Notice.Error) {
		a.Notice, a.saves.failing = Notice{}, false
	}
	a.leave()
	if s.id == "" || s.id != a.session.id {
		a.park()
	}
	a.unpark(s.id)
	if s.origin == "" {
		s.origin = a.Options.origin()
	}
	a.session, a.Dialog = s, NoDialog
	a.setMode(mode)
}

// leave stops the open game's clock and review, and saves it.
func (a *App) leave() {
	if m := a.session.match; m != nil && m.clock.Timed() {
		m.clock.Stop(a.now())
		a.session.unsaved = true
	}
	a.CancelReview()
	a.save()
}

// setMode puts the open game to another use.
func (a *App) setMode(mode Mode) {
	a.Mode, a.Editor, a.Drill, a.Drawing = mode, nil, nil, false
	a.Entry, a.session.unsaved = Entry{}, true
	a.Input.Reset()
	switch mode {
	case Play:
		a.session.cursor = a.session.end
		a.CancelReview()
		if a.session.match == nil {
			a.seat(a.session, a.Options.pairing)
		}
	case Puzzle:
		a.Drill = newDrill(a.session.game.Root().Position(), mainLine(a.session.game))
	case Edit:
		shown := a.session.cursor.Position()
		a.Editor = editor.New(shown.Setup())
	default:
	}
}

// switchTo changes mode. A position that was changed in the editor goes along
// as a new game.
func (a *App) switchTo(mode Mode) error {
	position, err := a.Position()
	switch shown := a.session.cursor.Position(); {
	case mode == a.Mode && mode == a.lastingMode():
	case err != nil:
		return failure("the position is not legal: " + err.Error())
	case a.Editor != nil && position != shown:
		a.open(newSession(chess.NewGame(position)), mode)
	default:
		a.setMode(mode)
	}
	return nil
}

// Analyse opens the analysis board: on the open game, or on the editor's
// position if that is legal.
func (a *App) Analyse() {
	a.CloseDialog()
	if err := a.switchTo(Analysis); err != nil {
		a.fail(err.Error())
	}
}

// Edit opens the editor on the position shown.
func (a *App) Edit() {
	a.CloseDialog()
	if a.Editor == nil {
		a.setMode(Edit)
	}
}

// puzzling reports whether a puzzle is on the board. Retrying a mistake looks
// the same, but is a passing part of analysis.
func (a *App) puzzling() bool { return a.Drill != nil && a.Drill.Mistakes == nil }

// lastingMode is the mode that outlasts a reload, or the loading of a game.
func (a *App) lastingMode() Mode {
	if a.Drill != nil && !a.puzzling() {
		return Analysis
	}
	return a.Mode
}

// Fixed reports whether the board shows what its host page chose and no more,
// as a viewer or a puzzle does.
func (a *App) Fixed() bool { return a.Mode == Viewer || a.puzzling() }
