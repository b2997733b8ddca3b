// Package ratingview draws the player's rating and its history.
package ratingview

import (
	"slices"
	"strconv"

	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/character"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/newgame"
	"github.com/tabiya/tabiya/wasm/internal/rating"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// Dialog draws it.
var Dialog = view.DialogFor(draw)

func draw(c *view.Context, panel *rating.Panel) (string, *ui.Node) {
	steps := archive.Of(c.Env).Rating.Steps()
	next := character.Nearest(archive.Of(c.Env).Rating.Now().Points())
	play := view.TextButton("primary", c.Say("rating.play", "name", next.Title())).
		OnClick("rating.play", func() { newgame.Against(c.Env, next) }).First()
	content := ui.Div("form rating")
	if len(steps) > 0 {
		now := steps[len(steps)-1].Rating
		content.Add(
			ui.El("p", "estimate", ui.Text("strong", "", strconv.Itoa(now.Points())),
				ui.Text("span", "quiet", c.Say("rating.margin", "margin", now.Margin(), "games", len(steps), "provisional", now.Provisional()))),
			chart(c, steps).When(len(steps) > 1),
		)
	}
	return c.Say("rating.title"), content.Add(
		ui.Text("p", "quiet", c.Say("rating.how", "any", len(steps) > 0)),
		games(c, steps[max(len(steps)-view.ListPage-panel.Extra, 0):]).When(len(steps) > 0),
		c.ShowMore(len(steps), &panel.Extra),
		ui.Div("buttons", play),
	)
}

// chart draws the rating game by game, within a band of one standard error.
func chart(c *view.Context, steps []rating.Step) *ui.Node {
	const width, height = 1000, 300
	low, high := steps[0].Points(), steps[0].Points()
	for _, s := range steps {
		low, high = min(low, s.Points()-int(s.Deviation)), max(high, s.Points()+int(s.Deviation))
	}
	low, high = max(low, 0)/100*100, (high+99)/100*100
	point := func(i, points int) string {
		return strconv.Itoa(i*width/max(len(steps)-1, 1)) + "," + strconv.Itoa((high-max(points, low))*height/(high-low)) + " "
	}
	var line, above, below []byte
	for i, s := range steps {
		back := len(steps) - 1 - i
		line = append(line, point(i, s.Points())...)
		above = append(above, point(i, s.Points()+int(s.Deviation))...)
		below = append(below, point(back, steps[back].Points()-int(steps[back].Deviation))...)
	}
	plot := ui.SVG("svg", "", ui.SVG("polygon", "").Attr("points", string(above)+string(below)), ui.SVG("polyline", "").Attr("points", string(line))).
		Attr("viewBox", "0 0 "+strconv.Itoa(width)+" "+strconv.Itoa(height)).Attr("preserveAspectRatio", "none")
	return ui.Div("history", ui.Div("quiet", ui.Text("span", "", strconv.Itoa(high)), ui.Text("span", "", strconv.Itoa(low))), plot).
		Role("img").Named(c.Say("rating.chart", "first", strconv.Itoa(steps[0].Points()), "last", strconv.Itoa(steps[len(steps)-1].Points())))
}

func games(c *view.Context, steps []rating.Step) *ui.Node {
	list := ui.El("ul", "rated")
	for _, s := range slices.Backward(steps) {
		name := msg.New("player.computer", "level", strconv.Itoa(s.Level))
		if who := character.Find(s.Character); who != nil {
			name = who.Title()
		}
		list.Add(ui.El("li", "",
			ui.Text("span", "", c.Say("rating.game", "points", strconv.Itoa(s.HalfPoints), "name", name)),
			ui.Text("span", "quiet", c.Word(session.Date(s.Date))),
			ui.Text("span", "result", strconv.Itoa(s.Points())), ui.Text("span", "quiet", s.SignedChange()),
		))
	}
	return list
}
