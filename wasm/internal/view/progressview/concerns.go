package progressview

import (
	"github.com/tabiya/tabiya/wasm/internal/activity/progress"
	"github.com/tabiya/tabiya/wasm/internal/insight"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review/wording"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// examples is how many moments a weakness links to.
const examples = 3

func concerns(c *view.Context, p *progress.Progress) *ui.Node {
	r := p.Report
	switch {
	case r.Reviewed < insight.LeastGames:
		return advice(c, r, c.Say("progress.too-few", "count", r.Reviewed, "least", insight.LeastGames))
	case len(r.Costliest)+len(r.Practised) == 0:
		return advice(c, r, c.Say("progress.no-habit", "count", r.Reviewed))
	}
	panes := ui.Div("panes")
	for i := range r.Costliest {
		panes.Add(weakness(c, p, &r.Costliest[i], i))
	}
	practised := ui.Div("panes")
	for i := range r.Practised {
		concern := &r.Practised[i]
		practised.Add(ui.Div("pane", title(c, concern), ui.Text("p", "quiet", c.Say("progress.practised")), trend(c, concern)))
	}
	return ui.Div("insights",
		ui.Text("p", "quiet", c.Say("progress.early", "count", r.Reviewed)).When(r.Reviewed < insight.SoundGames),
		panes,
		practised.When(len(r.Practised) > 0),
		ui.El("p", "", reviewAll(c, "link", r)).When(r.Unreviewed > 0),
	)
}

func title(c *view.Context, concern *progress.Concern) *ui.Node {
	return ui.Text("h4", "", c.Say("progress.theme", "theme", string(concern.Theme)))
}

func weakness(c *view.Context, p *progress.Progress, concern *progress.Concern, index int) *ui.Node {
	w, moments := concern.Weakness, ui.Div("moments")
	for i, m := range w.Examples(examples) {
		row := view.PlainButton("row", ui.Text("b", m.Judgement.String(), c.Spell(m.Move)+m.Judgement.NAG().Symbol()), ui.Text("span", "quiet", c.Word(m.Origin())))
		moments.Add(row.OnClick("progress.moments", func() { m.Show(c.Env) }).Item(index*examples + i))
	}
	return ui.Div("pane concern",
		title(c, concern),
		ui.El("p", "estimate", ui.Text("strong", "", c.Say("progress.percent", "value", w.Share)), ui.Text("span", "quiet", c.Say("progress.share"))),
		ui.Text("p", "", c.Word(msg.Join(
			msg.New("progress.evidence", "count", len(w.Moments), "games", w.Games, "among", w.Among), wording.Lesson(w.Theme),
		))),
		moments.Role("group").Named(c.Say("progress.moments")),
		trend(c, concern),
		ui.Div("pane-buttons",
			c.Button("primary", "", "progress.replay", func() { p.Replay(w) }).Item(index),
			c.Button("secondary", "", "progress.solve", func() { p.Solve(w) }).Item(index).When(w.PuzzleTheme() != ""),
		),
	).Role("group").Named(c.Say("progress.theme", "theme", string(w.Theme)))
}

func trend(c *view.Context, concern *progress.Concern) *ui.Node {
	t, practised, since := concern.Trend, concern.Since != "", session.Date(concern.Since)
	if t.Verdict == insight.TooFew {
		return ui.Text("p", "quiet", c.Say("progress.trend.few", "practised", practised, "date", since, "count", t.Needed))
	}
	return ui.El("p", "quiet",
		ui.Text("b", string(t.Verdict), c.Say("progress.trend.verdict", "verdict", string(t.Verdict))+" "),
		ui.Text("span", "", c.Say("progress.trend.rates", "practised", practised, "date", since, "games", t.Games, "before", tenths(t.Before), "after", tenths(t.After))),
	)
}

func tenths(n int) msg.Decimal { return msg.Decimal{Units: n, Places: 1} }
