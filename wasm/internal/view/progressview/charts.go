package progressview

import (
	"github.com/tabiya/tabiya/wasm/internal/activity/progress"
	"github.com/tabiya/tabiya/wasm/internal/insight"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// tableRows is how many of a chart's points are given in figures.
const tableRows = 12

// A chart is one figure over time. Each rating has its own, since no two are on one scale.
type chart struct {
	title, note string
	line, dots  insight.Series
	// figure words a value, and tick one on the axis.
	figure, tick func(int) string
}

func charts(c *view.Context, r *progress.Report) *ui.Node {
	panes, count := ui.Div("panes wide"), 0
	add := func(ch chart) {
		panes.Add(ch.draw(c))
		count++
	}
	points := func(n int) string { return c.Say("progress.points", "value", n) }
	rating := func(title string, s insight.Series, puzzles bool) {
		if len(s) > 0 {
			change := s[len(s)-1].Value - s[0].Value
			note := c.Say("progress.change", "count", len(s), "puzzles", puzzles, "rose", change >= 0, "change", max(change, -change))
			add(chart{title: title, note: note, line: s, figure: points, tick: points})
		}
	}
	if games := len(r.Accuracy); games > 0 {
		window := min(max(10, games/20), games) // a longer history needs more smoothing to show anything
		add(chart{
			title: c.Say("progress.accuracy"), note: c.Say("progress.average", "count", window),
			line: r.Accuracy.Averaged(window), dots: r.Accuracy,
			figure: func(n int) string { return c.Say("progress.percent", "value", tenths(n)) },
			tick:   func(n int) string { return c.Say("progress.percent", "value", n/10) },
		})
	}
	rating(c.Say("progress.game-rating"), r.GameRating, false)
	rating(c.Say("progress.puzzle-rating"), r.PuzzleRating, true)
	for _, pool := range r.Pools {
		rating(c.Say("progress.pool", "site", pool.Site, "speed", pool.Speed), pool.Series, false)
	}
	if count == 0 {
		return ui.Text("p", "pane quiet", c.Say("progress.nothing-charted"))
	}
	return panes
}

func (ch chart) draw(c *view.Context) *ui.Node {
	last := ch.line[len(ch.line)-1]
	pane := ui.Div("pane",
		ui.Text("h4", "", ch.title),
		ui.El("p", "estimate", ui.Text("strong", "", ch.figure(last.Value)), ui.Text("span", "quiet", ch.note)),
	)
	if len(ch.line) < 2 {
		return pane
	}
	first := ch.line[0]
	from, to := date(c, first), date(c, last)
	return pane.Add(
		plot(ch.line, ch.dots, ch.tick).Add(ui.Div("dates", ui.Text("span", "", from), ui.Text("span", "", to))).Role("img").
			Named(c.Say("progress.chart", "title", ch.title, "first", ch.figure(first.Value), "from", from, "last", ch.figure(last.Value), "to", to)),
		ch.table(c),
	)
}

// table is the line in figures.
func (ch chart) table(c *view.Context) *ui.Node {
	body := ui.El("tbody", "")
	for _, p := range ch.line.Thinned(tableRows) {
		body.Add(ui.El("tr", "", ui.Text("td", "", date(c, p)), ui.Text("td", "", ch.figure(p.Value))))
	}
	return ui.El("details", "quiet", ui.Text("summary", "", c.Say("progress.figures")), ui.El("table", "", heads(c.Say("progress.date"), ch.title), body))
}

func heads(labels ...string) *ui.Node {
	row := ui.El("tr", "")
	for _, label := range labels {
		row.Add(ui.Text("th", "", label).Attr("scope", "col"))
	}
	return ui.El("thead", "", row)
}

func date(c *view.Context, p insight.Point) string {
	if p.Date == "" {
		p.Date, _ = c.Page.Moment(int(p.When.Milliseconds()))
	}
	return c.Word(session.Date(p.Date))
}
