// Package playview draws a game in play.
package playview

import (
	"cmp"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity/play"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/linkview"
	"github.com/tabiya/tabiya/wasm/internal/view/liveview"
	"github.com/tabiya/tabiya/wasm/internal/view/portrait"
)

// Activity is play with its view.
var Activity = view.For(&play.Kind, draw)

func draw(c *view.Context, p *play.Play) view.Panel {
	finish, commands := p.Finish(), linkview.Commands(c)
	return view.Panel{
		Headline: c.Word(finish.Headline), Sequel: sequel(c, p, &finish, commands),
		Class: "play", Detail: cmp.Or(liveview.Detail(c), c.Env.Openings.Name(c.Scene.Node)), Over: !c.Scene.Live,
		Body:     func() *ui.Node { return ui.Div("body", advice(c, p), c.Moves()) },
		Commands: commands,
		Bar: func(side chess.Color) *ui.Node {
			if id := p.Character(side); id != "" {
				return c.PlayerWith(side, portrait.Of(id), nil)
			}
			return c.PlayerWith(side, nil, liveview.Presence(c, side))
		},
	}
}
