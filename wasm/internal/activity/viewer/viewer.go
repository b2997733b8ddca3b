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
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
	"github.com/tabiya/tabiya/wasm/internal/variation"
)

// Kind is the viewer, as the shell knows it.
var Kind = activity.Kind{Mode: activity.Viewer, Open: open, Fixed: true, Salvages: true}

// A Viewer's game changes only for the host page. A reader's moves are tried on a game of their own.
type Viewer struct {
	env  *activity.Env
	hand *board.Mover
	// tried is the last move that the reader has tried, in trial.
	trial *chess.Game
	tried *chess.Node
	// saved is the moves that were being tried in a snapshot, until its cursor is back.
	saved []string
}

func open(env *activity.Env, from activity.Start) activity.Activity {
	v := &Viewer{env: env, saved: strings.Fields(from.Saved.Get("tried"))}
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
	return msg.New("viewer.trying", "line", msg.SAN(strings.Join(v.line(), " ")))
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
	}
	err := v.extend(move)
	if err == nil {
		v.env.Voice.Moved(v.tried)
	}
	return v.tried, err
}

func (v *Viewer) extend(move chess.Move) error {
	s := v.env.Session()
	if !v.trying() {
		v.trial = chess.NewGame(s.Cursor.Position())
	}
	node, err := session.Extend(v.trial.End(), move)
	if err == nil {
		v.tried = node
		s.Glimpse(node)
	}
	return err
}

func (v *Viewer) Save(d *store.Document) {
	if v.trying() {
		d.Set("tried", strings.Join(v.line(), " "))
	}
}

func (v *Viewer) Leave() {
	if v.trying() {
		v.env.Session().Glimpse(nil)
	}
}

// line is the moves being tried, numbered.
func (v *Viewer) line() []string { return movetext.Line(movetext.Path(v.trial.End())) }

// Undo steps back.
func (v *Viewer) Undo() { v.env.GoTo(v.env.Session().Previous()) }

func (v *Viewer) Restart() { v.env.OpenBlank(Kind.Mode) }

// Settle locks a board that has no controls, since nothing there would lead back to the game.
func (v *Viewer) Settle(*task.Set) {
	s, access := v.env.Session(), board.Move
	for _, word := range v.saved {
		position := s.Shown().Position()
		if move, err := position.ParseMove(word); err == nil { // the rest are move numbers
			v.env.Voice.Fail(v.extend(move))
		}
	}
	v.saved = nil
	if v.env.Bare() {
		v.Leave()
	}
	if v.env.Bare() || s.Glimpsing() && !v.trying() {
		access = board.Locked
	}
	v.hand.Show(s.Shown().Position(), access)
}
