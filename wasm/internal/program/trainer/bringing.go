package trainer

import (
	"github.com/tabiya/tabiya/wasm/internal/backlog"
	"github.com/tabiya/tabiya/wasm/internal/network"
	"github.com/tabiya/tabiya/wasm/internal/program/full"
	"github.com/tabiya/tabiya/wasm/internal/shell"
	"github.com/tabiya/tabiya/wasm/internal/task"
	"github.com/tabiya/tabiya/wasm/internal/view/bringview"
	"github.com/tabiya/tabiya/wasm/internal/view/frame"
)

// Platform is what the trainer needs of a browser.
type Platform interface {
	full.Platform
	network.Network
}

func addBringing(p *frame.Program, platform Platform) {
	add(p, bringview.Activity)
	equip := p.Shell.Equip
	p.Shell.Equip = func(s *shell.Shell) shell.Equipment {
		equipment := equip(s)
		s.Env.Network = network.Acting(platform, s.Do)
		settle := equipment.Settle
		equipment.Settle = func(tasks *task.Set) {
			if s.Env.Options.Standalone {
				backlog.Of(&s.Env) // it goes on after a reload, in whichever place that shows
			}
			settle(tasks)
		}
		return equipment
	}
}
