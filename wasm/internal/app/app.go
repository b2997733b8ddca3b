// Package app is all the state and behaviour of one board: players, clocks,
// selection, analysis, review and saved games. It has no DOM in it.
//
// Everything that can change the state, be it a click, a tick or an engine's
// reply, enters through [App.Do]. An action changes what it is about and no
// more; Do then brings the players, the clock, the searches and the saved game
// into line with the new state.
package app

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity/editor"
	"github.com/tabiya/tabiya/wasm/internal/board"
)

// App is one board. The view reads its exported fields and changes them only
// through actions.
type App struct {
	Mode        Mode
	Orientation chess.Color
	Options     Options
	Settings    Settings
	Input       board.Input
	Editor      *editor.Editor // in Edit mode alone
	Drill       *Drill         // in Puzzle mode alone
	Engine      LiveEngine
	Dialog      Dialog
	Notice      Notice
	Speech      Speech
	Entry       Entry
	Import      Import
	// Drawing makes presses draw arrows and circles instead of moving pieces.
	Drawing bool

	page     *Page
	listener Listener
	session  *session
	saves    saves
	loading  loading
	tasks    tasks
	awaited  awaited
	hint     hint
	// drawingFrom is where the arrow being drawn starts.
	drawingFrom chess.Square

	started, hidden, acting, closed bool
	// stalled is set when the engine keeps failing, until someone tries again.
	stalled bool
}

// New starts a board from the element's attributes and text, or from a
// snapshot that an earlier one left. It calls ready once the board takes input.
func (p *Page) New(listener Listener, attributes map[string]string, text, snapshot string, ready func()) *App {
	a := &App{page: p, listener: listener, Mode: Play, Engine: LiveEngine{chance: 50}, drawingFrom: chess.NoSquare}
	a.session = newSession(chess.NewGame(chess.Start()))
	a.Input.Reset()
	p.boards[a] = true
	a.Do(func() { a.start(attributes, text, snapshot, ready) })
	return a
}

// Do runs an action and settles what follows from it.
func (a *App) Do(action func()) {
	switch {
	case a.closed:
		return
	case a.acting:
		action()
		return
	}
	a.acting = true
	// The flag may have fallen since the last tick, in a hidden tab above all.
	a.checkFlag()
	action()
	if !a.closed {
		a.settle()
	}
	a.acting = false
	a.listener.Changed()
}

func (a *App) settle() {
	// Asking a person may play a premove at once, which is a new turn.
	for asked := (*chess.Node)(nil); asked != a.session.end; {
		asked = a.session.end
		a.settleClaim()
		a.settleClock()
		a.settleTurn()
	}
	a.settleHint()
	a.settleOffer()
	a.settleDrill()
	a.settleReview()
	a.settleAnalysis()
	a.settleInput()
	a.save()
	if a.Mode == Analysis || a.Mode == Play && a.session.end.Ply() > 0 {
		a.page.needOpenings()
	}
}

// SetHidden says whether the tab is out of sight, and so may be closed
// without another word.
func (a *App) SetHidden(hidden bool) {
	a.hidden = hidden
	if !hidden {
		return
	}
	a.session.unsaved = true
	if a.awaited.hurry != nil {
		a.awaited.hurry()
	}
}

const errClosed = failure("the board was removed from the page")

// Close saves the board and frees its timers and its share of the workers.
func (a *App) Close() {
	a.Do(func() {
		a.session.unsaved = true
		a.save()
		a.closed = true
		a.tasks.stopAll()
		a.abandonLoad(errClosed)
		a.finishReview(errClosed)
		a.page.engines.Leave(a)
		delete(a.page.boards, a)
	})
}
