// Package standin holds the place of an activity that only a larger program has.
// It asks the loader for that program, which then opens the tab's snapshot in the same mode.
package standin

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// Kind stands in for the kind with that mode and address.
func Kind(mode activity.Mode, address string) *activity.Kind {
	return &activity.Kind{Mode: mode, Address: address, Within: activity.Play, Open: open}
}

// A StandIn waits for the larger program.
type StandIn struct {
	// Failed is set if that could not be fetched.
	Failed bool

	env  *activity.Env
	hand *board.Mover
	// wish is what the real activity is to start from.
	wish *store.Document
}

func open(env *activity.Env, from activity.Start) activity.Activity {
	s := &StandIn{env: env, wish: from.Saved}
	s.hand = env.NewMover(s.Move)
	return s
}

var errWaiting = msg.NewError("standin.no-board")

func (s *StandIn) Scene() activity.Scene {
	scene := activity.Reading(s.env.Session(), s.hand)
	scene.Browsable, scene.Closed = false, errWaiting
	return scene
}

func (s *StandIn) Status() msg.Message {
	if s.Failed {
		return msg.New("standin.failed")
	}
	return msg.New("board.loading")
}

// Retry asks again.
func (s *StandIn) Retry() { s.Failed = false }

func (s *StandIn) Settle(tasks *task.Set) {
	s.hand.Show(s.env.Session().Cursor.Position(), board.Locked)
	if s.Failed {
		return
	}
	tasks.Keep(s, func() func() {
		s.env.Loader.MoveUp(func() { s.Failed = true })
		return func() {}
	})
}

func (s *StandIn) Save(d *store.Document) { d.Merge(s.wish) }

func (*StandIn) Commands() []activity.Command         { return nil }
func (*StandIn) Move(chess.Move) (*chess.Node, error) { return nil, errWaiting }
func (*StandIn) Undo()                                {}
func (*StandIn) Leave()                               {}
func (s *StandIn) Restart()                           { s.env.OpenBlank(activity.Play) }
