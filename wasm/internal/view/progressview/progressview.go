// Package progressview draws Progress.
package progressview

import (
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/progress"
	"github.com/tabiya/tabiya/wasm/internal/cards"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// Activity is Progress with its view.
var Activity = view.For(&progress.Kind, draw)

// drawn is all that the report's part of the page depends on.
type drawn struct {
	report                       *progress.Report
	busy, allOpenings, allMotifs bool
}

func draw(c *view.Context, p *progress.Progress) view.Panel {
	var failure msg.Message
	if p.Games.Failure != nil {
		failure = msg.New("games.unlisted", "cause", cause.Of(p.Games.Failure))
	}
	const fewToMention = 2 // such as the game that has just been left
	due, pending := cards.Of(c.Env).Due(), p.Games.Pending()
	busy := p.Report == nil || pending > fewToMention
	return view.Panel{Sheet: ui.Div("library",
		ui.Div("library-head",
			ui.Text("h2", "", c.Say("place.name.progress")),
			view.TextButton("primary", c.Say("progress.cards", "count", due)).OnClick("progress.cards", func() { c.Env.Switch(cards.Mode) }).When(due > 0),
		),
		c.Alert(failure),
		ui.Text("p", "quiet", c.Say("progress.reading", "count", pending)).When(busy),
		ui.Div("").Holding(drawn{p.Report, busy, p.AllOpenings, p.AllMotifs}, func() *ui.Node { return report(c, p, busy) }),
	)}
}

func report(c *view.Context, p *progress.Progress, busy bool) *ui.Node {
	r := p.Report
	switch {
	case r == nil, busy && !r.Charted:
		return ui.Div("insights")
	case !r.Charted:
		return ui.Div("insights", advice(c, r, c.Say("progress.empty")))
	}
	labels := make([]string, len(progress.Periods))
	for i, days := range progress.Periods {
		labels[i] = c.Say("progress.days", "days", days)
	}
	return ui.Div("insights",
		ui.Text("h3", "", c.Say("progress.costliest")),
		concerns(c, p),
		ui.Div("insights-head",
			ui.Text("h3", "", c.Say("progress.over-time")),
			c.Choice("progress.period", labels, slices.Index(progress.Periods[:], p.Days), func(i int) { p.Days = progress.Periods[i] }),
		),
		charts(c, r),
		tables(c, p),
	)
}

// advice says what to do to get more out of the page.
func advice(c *view.Context, r *progress.Report, text string) *ui.Node {
	return ui.Div("pane", ui.Text("p", "", text), ui.Div("pane-buttons",
		reviewAll(c, "primary", r),
		ui.Text("a", view.Pick(r.Unreviewed > 0, "secondary", "primary"), c.Say("progress.play")).Attr("href", "#/play"),
		c.Button("secondary", "", "bring.title", func() { c.Env.Switch(activity.Bring) }),
	))
}

func reviewAll(c *view.Context, class string, r *progress.Report) *ui.Node {
	return view.TextButton(class, c.Say("progress.unreviewed", "count", r.Unreviewed)).
		OnClick("progress.unreviewed", func() { c.Env.Lead(activity.Bring, store.Parse("bring-reviews true")) }).When(r.Unreviewed > 0)
}
