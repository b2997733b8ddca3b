// Package standinview draws the wait for a larger program.
package standinview

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/standin"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// Activity stands in for the one with that mode and address.
func Activity(mode activity.Mode, address string) view.Activity {
	return view.For(standin.Kind(mode, address), draw)
}

func draw(c *view.Context, s *standin.StandIn) view.Panel {
	return view.Panel{Class: "stand-in", Sheet: ui.Div("library",
		ui.Text("p", "shelf vacant", c.Word(s.Status())).Role("status"),
		c.Button("secondary", "retry", "standin.retry", s.Retry).When(s.Failed),
	)}
}
