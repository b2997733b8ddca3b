// Package app is all the state and behaviour of one board: players, clocks,
// selection, analysis, review and saved games. It has no DOM in it.
//
// Everything that can change the state, be it a click, a tick or an engine's
// reply, enters through [App.Do]. An action changes what it is about and no
// more; Do then brings the players, the clock, the searches and the saved game
// into line with the new state.
package app

import (
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/app/board"
	"github.com/tabiya/tabiya/wasm/internal/app/editor"
	"github.com/tabiya/tabiya/wasm/internal/app/engine"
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
	// parked is a game in progress that waits while something else is open.
	parked *session
	saves  saves

	drawingFrom chess.Square
	// turned is the position for which a turning board last turned.
	turned *chess.Node
	// answer takes a person's move while one is being asked for.
	answer func(chess.Move)
	// hurry cuts short the pause before the computer's move.
	hurry func()
	hint  hint
	offer *chess.Node // where a draw was last offered to the computer

	turn, tick, hinting, offering, analysing, reviewing, judging task

	started, hidden, acting, closed bool
	// stalled is set when the engine keeps failing, until someone tries again.
	stalled  bool
	onReview func(error)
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
	a.settle()
	a.acting = false
	a.listener.Changed()
}

func (a *App) settle() {
	// Asking a person may play a premove at once, which is a new turn.
	for asked := (*chess.Node)(nil); asked != a.session.end; {
		asked = a.session.end
		a.settleMatch()
	}
	a.settleClock()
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
	if a.hurry != nil {
		a.hurry()
	}
}

// Close saves the board and frees its timers and its share of the workers.
func (a *App) Close() {
	a.Do(func() { a.session.unsaved = true })
	a.closed = true
	for _, t := range []*task{&a.turn, &a.tick, &a.hinting, &a.offering, &a.analysing, &a.reviewing, &a.judging} {
		t.stop()
	}
	a.stopImport()
	a.finishReview(errClosed)
	a.page.engines.Leave(a)
	delete(a.page.boards, a)
}

// task is work that goes on for as long as the state calls for it.
type task struct {
	key    any
	cancel func()
}

// keep makes sure that the work for key is under way, and no other. A nil key
// asks for none.
func (t *task) keep(key any, start func() (cancel func())) {
	if key == t.key {
		return
	}
	t.stop()
	if t.key = key; key != nil {
		t.cancel = start()
	}
}

func (t *task) stop() {
	if t.cancel != nil {
		t.cancel()
	}
	*t = task{}
}

func (a *App) now() time.Duration { return a.page.platform.Now() }

// after runs action later, as an action.
func (a *App) after(d time.Duration, action func()) (cancel func()) {
	return a.page.platform.After(d, func() { a.Do(action) })
}

// search runs a query, and done as an action.
func (a *App) search(query engine.Query, done func(engine.Answer)) (cancel func()) {
	query.Address = a.Options.engine
	query.Done = func(answer engine.Answer) { a.Do(func() { done(answer) }) }
	query.Trouble = func(cause string, final bool) { a.Do(func() { a.engineTrouble(cause, final) }) }
	return a.page.engines.Search(a, query)
}

func (a *App) engineTrouble(cause string, final bool) {
	if !final {
		a.inform("The engine stopped and is being restarted. Your game is safe.")
		return
	}
	message := "The engine could not run: " + cause + ". Your game is safe."
	a.stalled, a.hint = true, hint{}
	a.fail(message)
	a.Notice.Remedy, a.Notice.remedy = "Try again", func() { a.stalled = false }
	a.finishReview(failure(message))
}
