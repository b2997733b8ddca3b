package drill

import (
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// refutingDelay leaves time to follow a move that one did not expect.
const refutingDelay = 900 * time.Millisecond

// refute asks what is wrong with the move on the board, and then plays that out.
func (d *Drill) refute(tasks *task.Set) {
	a := d.Attempt
	switch {
	case a.Refuter == nil:
	case a.Refutation == nil:
		a.Refuter(tasks, a.node, d.refuted)
	case a.refuting.Next() != nil:
		d.env.After(tasks, reply{a.refuting}, refutingDelay, func() {
			a.refuting = a.refuting.Next()
			d.env.Voice.Moved(a.refuting)
		})
	}
}

// refuted sets the line up in a game of its own, so that it is never among the moves tried.
func (d *Drill) refuted(r Refutation) {
	a := d.Attempt
	line := append([]chess.Move{a.node.Move()}, r.Line...)
	a.Refutation, a.refuting = &r, movetext.Game(a.node.Parent().Position(), line).Root().Next()
	a.refuting.Shapes = r.Shapes
	d.env.Voice.Say(r.Why)
}
