// Package openingsview draws the place of openings.
package openingsview

import (
	"strconv"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity/openings"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/explorerview"
)

// Activity is the place with its view.
var Activity = view.For(&openings.Kind, draw, explorerview.Search, view.DialogFor(comment), view.DialogFor(importing))

func draw(c *view.Context, o *openings.Openings) view.Panel {
	return view.Panel{
		Class:  view.Pick(o.Bench == nil, "openings", "openings building"),
		Detail: c.Env.Openings.Name(o.Line.Node),
		// There are no players here, so their bars hold the controls that must stay in view.
		Bar: func(side chess.Color) *ui.Node {
			if side == c.Env.Orientation() {
				return steps(c)
			}
			return tabs(c, o)
		},
		Body: func() *ui.Node {
			if o.Bench != nil && o.Bench.Audit != nil {
				return repertoireBody(c, o, o.Bench)
			}
			return ui.Div("body", line(c, o), nil, explorerview.Draw(c, o.Play, nil), nil)
		},
	}
}

func tabs(c *view.Context, o *openings.Openings) *ui.Node {
	chosen := 0
	if o.Bench != nil {
		chosen = 1 + int(o.Bench.Side)
	}
	choose := func(tab int) {
		o.Bench = nil
		if tab > 0 {
			o.Build(chess.Color(tab - 1))
		}
	}
	labels := c.Labels("explorer.tab", "repertoire.tab", "repertoire.tab")
	return ui.Div("player tabs", c.Choice("repertoire.tabs", labels, chosen, choose, nil, c.SideDot(chess.White), c.SideDot(chess.Black)))
}

func steps(c *view.Context) *ui.Node {
	row := ui.Div("player steps", c.CommandIcon(c.Env.FlipCommand()))
	for _, id := range []string{"board.first", "board.previous", "board.next", "board.last"} {
		row.Add(c.CommandIcon(c.Command(id)))
	}
	return row.Attr("part", "controls")
}

func line(c *view.Context, o *openings.Openings) *ui.Node {
	nodes := o.Line.Game.MainLine()
	moves := ui.Div("")
	for i, word := range movetext.Line(movetext.Path(o.Line.Game.End())) {
		button := view.TextButton("move", c.Spell(word)).Attr("tabindex", "-1").AttrIf(nodes[i] == o.Line.Node, "aria-current", "true")
		moves.Add(button.OnClick("move", func() { o.GoTo(nodes[i]) }).Item(i))
	}
	moves.Add(ui.Text("span", "comment", c.Say("explorer.begin")).When(len(nodes) == 0))
	return ui.Div("aside", moves).Role("group").Named(c.Say("board.moves")).Attr("tabindex", "0").AttrIf(o.Jumps > 0, view.Spotlight, strconv.Itoa(o.Jumps))
}
