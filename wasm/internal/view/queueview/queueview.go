// Package queueview draws the drill of the day's cards.
package queueview

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill/queue"
	"github.com/tabiya/tabiya/wasm/internal/cards"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/drillview"
)

// Activity is the sitting with its view.
var Activity = view.For(&queue.Kind, draw)

func draw(c *view.Context, s *queue.Sitting) view.Panel {
	panel := view.Panel{Class: "puzzle training", Detail: c.Word(s.Attempt.Caption), Over: s.Over(), NoEntry: s.Over()}
	panel.Bar = func(side chess.Color) *ui.Node {
		if side == c.Env.Orientation() {
			return c.Player(side)
		}
		left := ui.Text("span", "quiet", c.Say("cards.left", "count", s.Left())).When(s.Turn != nil)
		return ui.Div("player", ui.Div("who", ui.Div("name", ui.Text("span", "", c.Word(s.Title())), left)))
	}
	panel.Body = func() *ui.Node {
		if s.Over() {
			return buttons(c, ui.Div("body form", ui.Text("p", "quiet", c.Say("cards.how", "most", cards.DailyLimit))), c.Commands)
		}
		return ui.Div("body deck",
			drillview.Answer(c, "drill", s.Attempt),
			buttons(c, ui.Div("buttons"), s.Actions()),
			ui.Div("actions", ui.Text("p", "quiet", c.Say("cards.returns", "days", s.Returns())), c.CommandButton("link", c.Command("cards.drop"))),
		)
	}
	return panel
}

func buttons(c *view.Context, group *ui.Node, commands []activity.Command) *ui.Node {
	for _, command := range commands {
		group.Add(c.CommandButton("secondary", command))
	}
	return group
}
