// Package drillview draws a drill, whatever its source.
package drillview

import (
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// Activity is a kind of drill with its view.
func Activity(kind *activity.Kind) view.Activity { return view.For(kind, draw) }

func draw(c *view.Context, d *drill.Drill) view.Panel {
	attempt := d.Attempt
	return view.Panel{Class: "puzzle", Detail: c.Word(attempt.Caption), Body: func() *ui.Node {
		return ui.Div("body drill",
			ui.Icon("check").Also("right").When(attempt.State == drill.Solved),
			ui.Icon("cross").Also("wrong").When(attempt.State == drill.Wrong),
			ui.Text("p", "", strings.Join(attempt.Line(), " ")),
		)
	}}
}
