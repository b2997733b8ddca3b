// Package queueview draws the drill of the day's cards.
package queueview

import (
	"github.com/tabiya/tabiya/wasm/internal/activity/drill"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill/queue"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/drillview"
)

// Activity is the sitting with its view.
var Activity = view.For(&queue.Kind, draw)

func draw(c *view.Context, s *queue.Sitting) view.Panel {
	if s.Over() {
		return view.Panel{Class: "puzzle", Over: true, NoEntry: true, Body: func() *ui.Node { return onward(c) }}
	}
	return view.Panel{Class: "puzzle", Detail: c.Word(s.Attempt.Caption), Body: func() *ui.Node {
		return ui.Div("body deck",
			drillview.Answer(c, "drill", s.Attempt),
			actions(c, s),
			ui.Div("actions",
				ui.Text("p", "quiet", c.Say("cards.place", "left", s.Left(), "days", s.Returns())).When(s.Attempt.State != drill.Waiting),
				c.CommandButton("link", c.Command("cards.drop")),
			),
		)
	}}
}

// actions are the card's own, which would give its answer away before that is known.
func actions(c *view.Context, s *queue.Sitting) *ui.Node {
	if !s.Attempt.Finished() {
		return nil
	}
	row := ui.Div("buttons")
	for _, action := range s.Turn.Card.Actions {
		row.Add(c.CommandButton("secondary", action))
	}
	return row
}

func onward(c *view.Context) *ui.Node {
	body := ui.Div("body deck form", ui.Text("p", "quiet", c.Say("cards.how")))
	for _, command := range c.Commands {
		body.Add(c.CommandButton("secondary", command))
	}
	return body
}
