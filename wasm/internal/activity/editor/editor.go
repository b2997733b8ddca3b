// Package editor is the activity of setting up a position, which may be illegal
// for as long as someone is working on it.
package editor

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/newgame"
	"github.com/tabiya/tabiya/wasm/internal/speech"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// Kind is the editor, as the shell knows it.
var Kind = activity.Kind{Mode: activity.Editor, Open: open, Helps: true, Arranges: true, Address: "analysis", Place: activity.Command{ID: "editor.place", Icon: "edit"}}

// An Editor is its own hand, and its own arranger.
type Editor struct {
	Board *Board
	env   *activity.Env
	typed *typed
	// settled is the setup as the last action left it.
	settled chess.Setup
}

func open(env *activity.Env, from activity.Start) activity.Activity {
	shown := env.Session().Cursor.Position()
	e := &Editor{Board: NewBoard(shown.Setup()), env: env}
	if setup, err := chess.ParseSetup(from.Saved.Get("setup")); err == nil {
		setup.Chess960 = from.Saved.Bool("setup-chess960")
		e.Load(setup)
	}
	return e
}

var errNoMoves = msg.NewError("editor.no-moves")

func (e *Editor) Scene() activity.Scene {
	scene := activity.Scene{Hand: e, Arranger: e, Closed: errNoMoves}
	scene.Facing, _ = e.env.Session().Person()
	return scene
}

func (e *Editor) Status() msg.Message { return msg.New("editor.place") }

// The commands that the view places itself.
const (
	PlayFromHere = "editor.play"
	Analyse      = "editor.analyse"
)

func (e *Editor) Commands() []activity.Command {
	_, illegal := e.Setup().Position()
	take := func(id, icon string, tool Tool) activity.Command {
		return activity.Command{ID: id, Icon: icon, Do: func() { e.Board.Choose(tool, chess.NoPiece) }, Toggle: true, On: e.Board.Tool == tool}
	}
	return []activity.Command{
		take("editor.arrange", "person", Hand),
		take("editor.remove", "trash", Eraser),
		{ID: "editor.clear", Icon: "close", Do: e.Board.Clear},
		{ID: "editor.reset", Icon: "retry", Do: e.Restart},
		e.env.FlipCommand(),
		{ID: PlayFromHere, Do: func() { newgame.FromHere(e.env) }, Disabled: illegal != nil, Aside: true},
		{ID: Analyse, Do: func() { e.env.Switch(activity.Analysis) }, Disabled: illegal != nil, Aside: true},
	}
}

func (e *Editor) Move(chess.Move) (*chess.Node, error) { return nil, errNoMoves }
func (e *Editor) Undo()                                {}
func (e *Editor) Leave()                               { e.env.Voice.Withdraw(voice.Position) }

// Settle drops what was said or typed about a position that has since been changed.
func (e *Editor) Settle(*task.Set) {
	if e.settled == e.Setup() {
		return
	}
	e.settled = e.Setup()
	e.env.Voice.Withdraw(voice.Position)
	if e.typed != nil && e.typed.over != e.settled {
		e.typed = nil
	}
}

func (e *Editor) Restart() {
	start := e.env.StartingPosition()
	e.Load(start.Setup())
}

func (e *Editor) Save(d *store.Document) {
	d.Set("setup", e.Setup().FEN())
	d.SetBool("setup-chess960", e.Setup().Chess960)
}

func (e *Editor) Setup() chess.Setup     { return e.Board.Setup }
func (e *Editor) Load(setup chess.Setup) { e.Board.Load(setup) }

func (e *Editor) Place(square chess.Square, piece chess.Piece) {
	e.Board.Place(square, piece)
	e.env.Voice.Say(speech.Square(square, piece))
}

func (e *Editor) Look() board.Look {
	look := board.Look{Pieces: e.Board.Setup.Board, Selected: e.Board.Selected}
	for square := range chess.Square(64) {
		if e.Board.Tool == Hand && look.Pieces[square] != chess.NoPiece {
			look.Draggable |= square.Bitboard()
		}
	}
	return look
}

func (e *Editor) Press(square chess.Square) {
	e.Board.Press(square)
	e.env.Voice.Say(speech.Square(square, e.Board.Setup.Board[square]))
}

func (e *Editor) Drop(square chess.Square) { e.Board.Put(square) }
func (e *Editor) Cancel()                  { e.Board.Selected = chess.NoSquare }
