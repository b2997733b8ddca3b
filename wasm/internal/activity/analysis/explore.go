package analysis

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// An Explore keeps the explorer at work on the position shown. Only the trainer has one.
type Explore func(*activity.Env, *task.Set)

// CanExplore reports whether the explorer's tab is offered.
func (a *Analysis) CanExplore() bool { return a.env.Options.Standalone && !a.env.Options.Bare }

type moveUpKey struct{ *Analysis }

// settleExplorer has the board move up, if this program has no explorer. The snapshot keeps the tab open.
func (a *Analysis) settleExplorer(tasks *task.Set) {
	switch {
	case !a.Exploring || !a.CanExplore():
		a.Exploring = false
	case a.explore != nil:
		a.explore(a.env, tasks)
	default:
		tasks.Once(moveUpKey{a}, func() {
			a.env.Loader.MoveUp(func() {
				a.Exploring = false
				a.env.Voice.Inform(msg.New("standin.failed"))
			})
		})
	}
}
