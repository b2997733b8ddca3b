package trainer

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/shell"
	"github.com/tabiya/tabiya/wasm/internal/task"
	"github.com/tabiya/tabiya/wasm/internal/view/frame"
)

// serve runs a service on every standalone board, whether or not an activity has
// asked for it. That is how the deck comes to find a supplier of cards.
func serve[S activity.Service](p *frame.Program, of func(*activity.Env) S) {
	equip := p.Shell.Equip
	p.Shell.Equip = func(s *shell.Shell) shell.Equipment {
		equipment := equip(s)
		settle := equipment.Settle
		equipment.Settle = func(tasks *task.Set) {
			if s.Env.Options.Standalone {
				started := len(s.Env.Services)
				of(&s.Env)
				fresh := s.Env.Services[started:] // the shell has settled the others
				fresh.Settle(tasks)
			}
			settle(tasks)
		}
		return equipment
	}
}
