// Package undo takes back and makes again the edits of the open game. It watches
// the session, so an edit needs no code of its own to be undone, and all that one
// action does is one step.
package undo

import (
	"slices"
	"time"

	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/speech"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/variation"
)

// The oldest steps go when there are too many, or when their texts take too much room.
const (
	mostSteps = 500
	mostBytes = 16 << 20
)

// A state is a game and a place in it. PGN is far smaller than the tree,
// and has been written anyway, for saving.
type state struct{ pgn, route string }

type step struct{ before, after state }

// A History is the part of a session that holds its edits. It is not saved.
type History struct {
	session.Fixture
	env     *activity.Env
	session *session.Session

	steps []step
	// done counts those that have not been undone.
	done    int
	present state
	version int
}

// Of is the history of the open game. It starts afresh if the game has changed
// while nobody was watching, as it does in play.
func Of(env *activity.Env) *History {
	s := env.Session()
	h, found := session.Find[*History](s)
	if !found {
		h = &History{}
		s.Attach(h)
	}
	if h.present.pgn != s.PGN() {
		*h = History{env: env, session: s}
		h.look()
	}
	return h
}

// Write implements session.Part.
func (*History) Write(*store.Document, time.Duration) {}

func (h *History) look() {
	h.present, h.version = state{h.session.PGN(), h.session.Route()}, h.session.Version()
}

// Watch must follow every action. It makes a step of whatever has changed.
func (h *History) Watch() {
	if !h.session.Costly() {
		h.record()
	}
}

func (h *History) record() {
	before, version := h.present, h.version
	h.look()
	if h.version == version || h.present.pgn == before.pgn {
		return
	}
	h.steps = append(h.steps[:h.done], step{before, h.present})
	room := max(min(mostSteps, mostBytes/len(h.present.pgn)), 1)
	h.steps = slices.Delete(h.steps, 0, max(len(h.steps)-room, 0))
	h.done = len(h.steps)
}

// CanUndo reports whether there is an edit to take back.
func (h *History) CanUndo() bool { return h.done > 0 || h.session.Costly() }

// CanRedo reports whether one has been taken back since the last edit.
func (h *History) CanRedo() bool { return h.done < len(h.steps) }

// Undo takes back the last edit, and shows where it was made.
func (h *History) Undo() {
	h.record()
	if h.CanUndo() && h.restore(h.steps[h.done-1].before) {
		h.done--
		h.env.Voice.Say(msg.New("edit.undone"), speech.Move(h.session.Cursor))
	}
}

// Redo makes it again.
func (h *History) Redo() {
	h.record()
	if h.CanRedo() && h.restore(h.steps[h.done].after) {
		h.done++
		h.env.Voice.Say(msg.New("edit.redone"), speech.Move(h.session.Cursor))
	}
}

func (h *History) restore(wanted state) (restored bool) {
	game, err := pgn.Parse(wanted.pgn)
	if err != nil {
		h.env.Voice.Fail(err)
		return false
	}
	variation.Restore(h.env, game, wanted.route)
	h.look()
	return true
}
