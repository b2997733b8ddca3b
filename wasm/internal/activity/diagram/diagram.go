// Package diagram is the activity of showing one position, legal or not, with nothing to do to it.
package diagram

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// Kind is the diagram, as the shell knows it.
var Kind = activity.Kind{Mode: activity.Diagram, Open: open, Fixed: true, Bare: true, Arranges: true, Salvages: true}

// A Diagram shows the open game's position, unless it has been given an arrangement.
// It is its own hand, which takes hold of nothing.
type Diagram struct {
	env         *activity.Env
	arrangement *chess.Setup
}

func open(env *activity.Env, from activity.Start) activity.Activity {
	d := &Diagram{env: env}
	if setup, err := chess.ParseSetup(from.Saved.Get("setup")); err == nil {
		d.Load(setup)
	}
	return d
}

var errStill = msg.NewError("diagram.no-moves")

func (d *Diagram) Scene() activity.Scene {
	scene := activity.Scene{Hand: d, Arranger: d, Closed: errStill}
	if d.arrangement == nil {
		s := d.env.Session()
		scene.Node, scene.Shapes, scene.Outcome, scene.Browsable = s.Cursor, s.Cursor.Shapes, s.Outcome(), true
	}
	return scene
}

func (d *Diagram) Setup() chess.Setup {
	if d.arrangement != nil {
		return *d.arrangement
	}
	position := d.env.Session().Cursor.Position()
	return position.Setup()
}

func (d *Diagram) Load(setup chess.Setup) { d.arrangement = &setup }

func (d *Diagram) Save(saved *store.Document) {
	if d.arrangement != nil {
		saved.Set("setup", d.arrangement.FEN())
	}
}

func (d *Diagram) Look() board.Look {
	return board.Look{Pieces: d.Setup().Board, Selected: chess.NoSquare}
}

func (d *Diagram) Restart()                           { d.env.OpenBlank(Kind.Mode) }
func (*Diagram) Move(chess.Move) (*chess.Node, error) { return nil, errStill }
func (*Diagram) Status() msg.Message                  { return msg.Message{} }
func (*Diagram) Commands() []activity.Command         { return nil }
func (*Diagram) Undo()                                {}
func (*Diagram) Settle(*task.Set)                     {}
func (*Diagram) Leave()                               {}
func (*Diagram) Place(chess.Square, chess.Piece)      {}
func (*Diagram) Press(chess.Square)                   {}
func (*Diagram) Drop(chess.Square)                    {}
func (*Diagram) Cancel()                              {}
