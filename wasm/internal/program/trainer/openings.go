package trainer

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/analysis"
	"github.com/tabiya/tabiya/wasm/internal/explorer"
	"github.com/tabiya/tabiya/wasm/internal/repertoire"
	"github.com/tabiya/tabiya/wasm/internal/task"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/analysisview"
	"github.com/tabiya/tabiya/wasm/internal/view/explorerview"
	"github.com/tabiya/tabiya/wasm/internal/view/frame"
	"github.com/tabiya/tabiya/wasm/internal/view/openingsview"
)

func addOpenings(p *frame.Program) {
	add(p, openingsview.Activity, openingsview.Drill, analysisview.WithExplorer(explore, drawExplorer))
	serve(p, repertoire.SupplierOf)
	serve(p, repertoire.FollowerOf)
}

func explore(env *activity.Env, tasks *task.Set) { explorer.Of(env).Show(tasks, env.Session().Cursor) }

func drawExplorer(c *view.Context, a *analysis.Analysis) *ui.Node {
	return explorerview.Draw(c, func(from *chess.Node, move chess.Move) { a.PlayLine(from, []chess.Move{move}) }, nil)
}
