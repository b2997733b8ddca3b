// Package viewer is the activity of looking through a game that the host page chose.
package viewer

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/task"
	"github.com/tabiya/tabiya/wasm/internal/variation"
)

// Kind is the viewer, as the shell knows it.
var Kind = activity.Kind{Mode: activity.Viewer, Open: open, Fixed: true, Salvages: true}

// A Viewer's pieces move only for the host page.
type Viewer struct {
	activity.Passive
	env  *activity.Env
	hand *board.Mover
}

func open(env *activity.Env, _ activity.Start) activity.Activity {
	v := &Viewer{env: env}
	v.hand = env.NewMover(v.Move)
	return v
}

func (v *Viewer) Scene() activity.Scene        { return activity.Reading(v.env.Session(), v.hand) }
func (v *Viewer) Status() msg.Message          { return activity.ReadingStatus(v.env.Session()) }
func (v *Viewer) Commands() []activity.Command { return nil }

func (v *Viewer) Move(move chess.Move) (*chess.Node, error) {
	if move == chess.NullMove {
		return nil, activity.ErrNoPassing
	}
	return variation.Play(v.env, move)
}

// Undo steps back.
func (v *Viewer) Undo() { v.env.GoTo(v.env.Session().Cursor.Parent()) }

func (v *Viewer) Restart() { v.env.OpenBlank(Kind.Mode) }

func (v *Viewer) Settle(*task.Set) { v.hand.Show(v.env.Session().Shown().Position(), board.Locked) }
