// Package standin holds the place of an activity that only a larger program has.
// It asks the loader for that program, which then opens the tab's snapshot in the same mode.
package standin

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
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
	activity.Sheet
	// Failed is set if that could not be fetched.
	Failed bool

	env *activity.Env
	// wish is what the real activity is to start from.
	wish *store.Document
}

func open(env *activity.Env, from activity.Start) activity.Activity {
	return &StandIn{Sheet: activity.NewSheet(env, errWaiting), env: env, wish: from.Saved}
}

var errWaiting = msg.NewError("standin.no-board")

func (s *StandIn) Status() msg.Message {
	if s.Failed {
		return msg.New("standin.failed")
	}
	return msg.New("board.loading")
}

// Retry asks again.
func (s *StandIn) Retry() { s.Failed = false }

func (s *StandIn) Settle(tasks *task.Set) {
	s.Sheet.Settle(tasks)
	if s.Failed {
		return
	}
	tasks.Once(s, func() { s.env.Loader.MoveUp(func() { s.Failed = true }) })
}

func (s *StandIn) Save(d *store.Document) { d.Merge(s.wish) }
