// Package bringview draws the page that brings a person's games.
package bringview

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/bring"
	"github.com/tabiya/tabiya/wasm/internal/bringing"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// Activity is the page with its view.
var Activity = view.For(&bring.Kind, draw, view.DialogFor(who))

func draw(c *view.Context, b *bring.Bring) view.Panel {
	return view.Panel{Class: "bringing", Sheet: ui.Div("library",
		ui.Div("library-head",
			ui.Text("h2", "", c.Say("bring.title")),
			c.Button("link", "previous", "games.place", func() { c.Env.Switch(activity.Games) }),
		),
		ui.Div("ways", fromSite(c, b), ui.Div("", fromFile(c, b), reviews(c, b))),
	)}
}

func section(title string, children ...*ui.Node) *ui.Node {
	return ui.El("section", "shelf form", ui.Text("h3", "", title)).Add(children...)
}

// report shows how a run is going, or how it went. Once it is stopped, the focus goes to the control with id home.
func report(c *view.Context, run *bringing.Run, home string) *ui.Node {
	switch {
	case run.Ended && run.Failed():
		return ui.Div("", c.Alert(run.Outcome()))
	case run.Ended:
		return ui.Text("p", "outcome", c.Word(run.Outcome()))
	}
	bar := ui.El("progress", "").Named(c.Say("bring.progress"))
	if run.Expected > 0 {
		bar = c.Progress("bring.progress", 100*run.Total()/run.Expected)
	}
	text := msg.New("bring.so-far", "count", run.Total())
	if run.Total() == 0 && run.Download != nil {
		text = msg.New("bring.asking", "host", run.Download.Site.Host())
	}
	return meter(c.Word(text), bar, c.Button("secondary", "", "bring.stop", func() {
		run.Stop()
		focus(c, home)
	}))
}

func meter(text string, bar, stop *ui.Node) *ui.Node {
	return ui.Div("gauged", ui.Text("p", "", text), ui.Div("actions", bar, stop))
}

func focus(c *view.Context, id string) { c.Page.Focus(`[data-on="` + id + `"]`) }
