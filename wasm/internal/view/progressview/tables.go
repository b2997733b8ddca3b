package progressview

import (
	"github.com/tabiya/tabiya/wasm/internal/activity/progress"
	"github.com/tabiya/tabiya/wasm/internal/insight"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// shortTable is how many rows a table has until all are asked for.
const shortTable = 6

// A table is the results and the errors in each part of the player's games.
type table struct {
	title, note string
	rows        []*insight.Row
	name        func(*insight.Row) *ui.Node
	// all, unless nil, is whether the table is shown whole.
	all *bool
}

func tables(c *view.Context, p *progress.Progress) *ui.Node {
	r := p.Report
	if len(r.ByOpening)+len(r.ByPhase) == 0 {
		return nil
	}
	named := func(id string) func(*insight.Row) *ui.Node {
		return func(row *insight.Row) *ui.Node { return ui.Text("th", "", c.Say(id, "name", row.Name)) }
	}
	opening := func(row *insight.Row) *ui.Node {
		return ui.Text("th", "", row.Name).Add(ui.Text("div", "quiet", c.Say("progress.as-side", "side", row.Side)))
	}
	panes := ui.Div("panes wide")
	for i, t := range []table{
		{"progress.by-phase", "progress.by-phase-note", r.ByPhase, named("progress.phase"), nil},
		{"progress.by-clock", "progress.by-clock-note", r.ByClock, named("progress.clock"), nil},
		{"progress.by-opening", "progress.by-opening-note", r.ByOpening, opening, &p.AllOpenings},
		{"progress.by-motif", "progress.by-motif-note", r.ByMotif, named("progress.motif"), &p.AllMotifs},
	} {
		panes.Add(t.draw(c, i).When(len(t.rows) > 0))
	}
	key := ui.El("p", "legend quiet")
	for _, part := range [...]string{"won", "drawn", "lost", "blunder", "mistake"} {
		key.Add(ui.El("span", "", ui.El("i", part), ui.Text("span", "", c.Say("progress.key", "part", part))))
	}
	return ui.Div("insights", ui.Div("insights-head", ui.Text("h3", "", c.Say("progress.breakdown")), key.Attr("aria-hidden", "true")), panes)
}

func (t table) draw(c *view.Context, index int) *ui.Node {
	rows, worst := t.rows, 1
	var toggle *ui.Node
	if t.all != nil && len(rows) > shortTable {
		toggle = view.TextButton("link", c.Say("progress.show-all", "all", *t.all, "count", len(rows))).
			OnClick("progress.show-all", func() { *t.all = !*t.all }).Item(index)
		if !*t.all {
			rows = rows[:shortTable]
		}
	}
	for _, row := range rows {
		if rate, known := row.Rate(); known {
			worst = max(worst, rate)
		}
	}
	body := ui.El("tbody", "")
	for _, row := range rows {
		body.Add(ui.El("tr", "", t.name(row).Attr("scope", "row"), results(c, row), errorRate(c, row, worst)))
	}
	return ui.Div("pane",
		ui.Text("h4", "", c.Say(t.title)),
		ui.El("table", "", heads(c.Labels("progress.part", "progress.score", "progress.rate")...), body).Named(c.Say(t.title)),
		toggle,
		ui.Text("p", "quiet", c.Say(t.note)),
	)
}

func results(c *view.Context, row *insight.Row) *ui.Node {
	score, known := row.Score()
	lost, drawn, won, games := row.Results[0], row.Results[1], row.Results[2], max(row.Games(), 1)
	return cell(c.Say("progress.percent", "value", score), c.Say("progress.games", "count", row.Games()), known,
		bar(c.Say("progress.results", "won", won, "drawn", drawn, "lost", lost), part("won", won, games), part("drawn", drawn, games), part("lost", lost, games)).When(row.Games() > 0))
}

// errorRate draws a rate against the table's worst.
func errorRate(c *view.Context, row *insight.Row, worst int) *ui.Node {
	rate, known := row.Rate()
	others, whole := row.Errors-row.Blunders, max(row.Errors, 1)*worst
	return cell(c.Say("progress.points", "value", tenths(rate)), c.Say("progress.errors", "count", row.Errors, "reviewed", row.Moves > 0), known,
		bar(c.Say("progress.error-counts", "blunders", row.Blunders, "others", others, "moves", row.Moves),
			part("blunder", row.Blunders*rate, whole), part("mistake", others*rate, whole)).When(known))
}

// cell puts a dash for a figure that rests on too little.
func cell(figure, count string, known bool, bar *ui.Node) *ui.Node {
	return ui.El("td", "", ui.Div("figure", ui.Text("b", "", view.Pick(known, figure, "–")+" "), ui.Text("span", "quiet", count)), bar)
}

func bar(label string, parts ...*ui.Node) *ui.Node {
	return ui.Div("parts", parts...).Role("img").Named(label).Attr("title", label)
}

func part(class string, count, whole int) *ui.Node {
	return ui.El("i", class).Style("flex-grow", view.Thousandths(float64(count)/float64(whole))).When(count > 0)
}
