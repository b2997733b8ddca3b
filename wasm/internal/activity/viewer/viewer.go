// Package viewer is the activity of looking through a game that the host page chose.
package viewer

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/task"
	"github.com/tabiya/tabiya/wasm/internal/variation"
)

// Kind is the viewer, as the shell knows it.
var Kind = activity.Kind{Mode: activity.Viewer, Open: open, Fixed: true, Salvages: true}

// A Viewer's game changes only for the host page. A reader's moves are tried on a game of their own.
type Viewer struct {
	activity.Passive
	env  *activity.Env
	hand *board.Mover
	// tried is the last move that the reader has tried, in trial.
	trial *chess.Game
	tried *chess.Node
}

func open(env *activity.Env, _ activity.Start) activity.Activity {
	v := &Viewer{env: env}
	v.hand = env.NewMover(v.try)
	return v
}

func (v *Viewer) trying() bool { return v.env.Session().Shown() == v.tried }

func (v *Viewer) Scene() activity.Scene {
	scene := activity.Reading(v.env.Session(), v.hand)
	scene.Mover = v.hand
	if v.trying() {
		scene.Closed = nil
	}
	return scene
}

func (v *Viewer) Status() msg.Message {
	if !v.trying() {
		return activity.ReadingStatus(v.env.Session())
	}
	var moves []chess.Move
	for _, node := range v.trial.MainLine() {
		moves = append(moves, node.Move())
	}
	return msg.New("viewer.trying", "line", strings.Join(movetext.Line(v.trial.Root().Position(), moves), " "))
}

// Back is the command that leaves the moves being tried.
const Back = "viewer.back"

func (v *Viewer) Commands() []activity.Command {
	if !v.trying() {
		return nil
	}
	return []activity.Command{{ID: Back, Icon: "undo", Key: "Escape", Aside: true, Do: func() { v.env.GoTo(v.env.Session().Cursor) }}}
}

func (v *Viewer) Move(move chess.Move) (*chess.Node, error) {
	switch {
	case move == chess.NullMove:
		return nil, activity.ErrNoPassing
	case v.trying():
		return v.try(move)
	}
	return variation.Play(v.env, move)
}

// try follows the game if that has the move, and otherwise leaves it.
func (v *Viewer) try(move chess.Move) (*chess.Node, error) {
	s := v.env.Session()
	if move == chess.NullMove {
		return nil, activity.ErrNoPassing
	}
	if !v.trying() {
		for _, child := range s.Cursor.Children() {
			if child.Move() == move {
				v.env.GoTo(child)
				return child, nil
			}
		}
		v.trial = chess.NewGame(s.Cursor.Position())
	}
	node, err := session.Extend(v.trial.End(), move)
	if err == nil {
		v.tried = node
		s.Glimpse(node)
		v.env.Voice.Moved(node)
	}
	return node, err
}

// Undo steps back.
func (v *Viewer) Undo() { v.env.GoTo(v.env.Session().Previous()) }

func (v *Viewer) Restart() { v.env.OpenBlank(Kind.Mode) }

// Settle locks a board that has no controls, since nothing there would lead back to the game.
func (v *Viewer) Settle(*task.Set) {
	s, access := v.env.Session(), board.Move
	if v.env.Bare() || s.Glimpsing() && !v.trying() {
		access = board.Locked
	}
	v.hand.Show(s.Shown().Position(), access)
}
