package openingsview

import (
	"github.com/tabiya/tabiya/wasm/internal/activity/drill/lines"
	"github.com/tabiya/tabiya/wasm/internal/explorer"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/drillview"
)

// Drill is the drill of a repertoire's lines, with its view.
var Drill = view.For(&lines.Kind, drawDrill)

func drawDrill(c *view.Context, l *lines.Lines) view.Panel {
	name, moves := "", ""
	if l.Asked != nil {
		name, moves = c.Env.Openings.Name(l.Asked), c.Spell(explorer.Moves(l.Asked))
	}
	return view.Panel{Class: "puzzle training", Detail: name, Over: l.Ended(), Body: func() *ui.Node {
		return ui.Div("body", ui.Text("p", "aside", moves).When(moves != ""), drillview.Answer(c, "drill", l.Attempt))
	}}
}
