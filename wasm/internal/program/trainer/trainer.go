// Package trainer is the full program with training added. Its activities take the
// places of the full program's stand-ins.
package trainer

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/analysis"
	"github.com/tabiya/tabiya/wasm/internal/backlog"
	"github.com/tabiya/tabiya/wasm/internal/cards"
	"github.com/tabiya/tabiya/wasm/internal/cards/ownmistakes"
	"github.com/tabiya/tabiya/wasm/internal/explorer"
	"github.com/tabiya/tabiya/wasm/internal/network"
	"github.com/tabiya/tabiya/wasm/internal/program/full"
	"github.com/tabiya/tabiya/wasm/internal/repertoire"
	"github.com/tabiya/tabiya/wasm/internal/shell"
	"github.com/tabiya/tabiya/wasm/internal/task"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/analysisview"
	"github.com/tabiya/tabiya/wasm/internal/view/bringview"
	"github.com/tabiya/tabiya/wasm/internal/view/explorerview"
	"github.com/tabiya/tabiya/wasm/internal/view/frame"
	"github.com/tabiya/tabiya/wasm/internal/view/openingsview"
	"github.com/tabiya/tabiya/wasm/internal/view/practiceview"
	"github.com/tabiya/tabiya/wasm/internal/view/progressview"
	"github.com/tabiya/tabiya/wasm/internal/view/queueview"
)

// Platform is what the trainer needs of a browser.
type Platform interface {
	full.Platform
	network.Network
}

// Program returns it.
func Program(platform Platform) *frame.Program {
	p := full.Program(platform)
	add(p, practiceview.Activities...)
	add(p,
		queueview.Activity,
		openingsview.Activity,
		openingsview.Drill,
		analysisview.WithExplorer(explore, drawExplorer),
		bringview.Activity,
		progressview.Activity,
	)
	equip := p.Shell.Equip
	p.Shell.Equip = func(s *shell.Shell) shell.Equipment {
		equipment := equip(s)
		s.Env.Network = network.Acting(platform, s.Do)
		settle := equipment.Settle
		equipment.Settle = func(tasks *task.Set) {
			startServices(&s.Env, tasks)
			settle(tasks)
		}
		return equipment
	}
	return p
}

// startServices starts those that run on every standalone board, whether or not an activity has asked for them.
func startServices(env *activity.Env, tasks *task.Set) {
	if !env.Options.Standalone {
		return
	}
	settled := len(env.Services) // by the shell
	cards.Of(env)
	ownmistakes.Of(env) // the deck finds its suppliers among the services
	repertoire.SupplierOf(env)
	repertoire.FollowerOf(env)
	backlog.Of(env) // Review all goes on after a reload, in any place
	for i := settled; i < len(env.Services); i++ {
		env.Services[i].Settle(tasks)
	}
}

// add puts each activity in the place of the one with its mode, or else last.
func add(p *frame.Program, activities ...view.Activity) {
	for _, a := range activities {
		i := slices.IndexFunc(p.Activities, func(other view.Activity) bool { return other.Kind.Mode == a.Kind.Mode })
		if i < 0 {
			p.Activities = append(p.Activities, a)
		} else {
			p.Activities[i] = a
		}
	}
}

func explore(env *activity.Env, tasks *task.Set) { explorer.Of(env).Show(tasks, env.Session().Cursor) }

func drawExplorer(c *view.Context, a *analysis.Analysis) *ui.Node {
	return explorerview.Draw(c, func(from *chess.Node, move chess.Move) { a.PlayLine(from, []chess.Move{move}) }, nil)
}
