// Package analysisview draws the analysis board: the engine's lines, the review and the tree.
package analysisview

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity/analysis"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/speech"
	"github.com/tabiya/tabiya/wasm/internal/study"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/reviewview"
	"github.com/tabiya/tabiya/wasm/internal/view/studyview"
)

// Activity is analysis with its view, in a program that has to move up for the explorer.
var Activity = WithExplorer(nil, func(c *view.Context, _ *analysis.Analysis) *ui.Node {
	return ui.Div("explorer", ui.Text("p", "quiet", c.Say("board.loading")))
})

// A Tab draws what is shown in place of the engine's lines.
type Tab func(*view.Context, *analysis.Analysis) *ui.Node

// WithExplorer is analysis with its view, and with what fills the explorer's tab.
func WithExplorer(explore analysis.Explore, tab Tab) view.Activity {
	return view.For(analysis.Kind(explore), func(c *view.Context, a *analysis.Analysis) view.Panel { return draw(c, a, tab) },
		view.DialogFor(comment), view.DialogFor(details), studyview.Contents, studyview.Addition)
}

// linePlies is more of a line than the panel has room for.
const linePlies = 8

func draw(c *view.Context, a *analysis.Analysis, explorer Tab) view.Panel {
	return view.Panel{
		// The layout could ask :has(.review), but Firefox misses it when that changes.
		Class:  "analysis" + view.Pick(reviewview.Shown(c), " reviewed", view.Pick(study.Of(c.Env.Session()) != nil, " studied", "")),
		Detail: c.Env.Openings.Name(c.Scene.Node),
		Gauge:  evaluationBar(c, &a.Live),
		Body: func() *ui.Node {
			return ui.Div("body", studyview.Bar(c), tabs(c, a, explorer), reviewview.Draw(c), c.Moves())
		},
	}
}

func tabs(c *view.Context, a *analysis.Analysis, explorer Tab) *ui.Node {
	if !a.CanExplore() {
		return liveEngine(c, a)
	}
	chosen, content := 0, liveEngine
	if a.Exploring {
		chosen, content = 1, explorer
	}
	choice := c.Choice("explorer.tabs", c.Labels("explorer.engine-tab", "explorer.tab"), chosen, func(i int) { a.Exploring = i == 1 })
	return ui.Div("tabbed", ui.Div("tabs", choice), content(c, a))
}

func evaluationBar(c *view.Context, live *analysis.Live) *ui.Node {
	if live.From == nil {
		return nil
	}
	return ui.Div("evaluation", ui.Div("")).Style("--white", view.Percent(live.Chance)).ClassIf(c.Env.Orientation() == chess.Black, "flipped").
		Role("meter").Named(c.Say("analysis.chance")).Number("aria-valuenow", live.Chance)
}

func liveEngine(c *view.Context, a *analysis.Analysis) *ui.Node {
	live, on, name := &a.Live, c.Env.Settings.Evaluate, c.Say("analysis.engine")
	score, depth := "", view.Pick(on, "", c.Say("analysis.engine-off"))
	// An answer's lines are never changed in place, so their address tells them apart.
	var key *engine.Line
	if len(live.Lines) > 0 {
		score, depth = c.Word(speech.Eval(live.Main().Eval)), c.Say("analysis.depth", "depth", live.Depth, "threat", live.Threat)
		key = &live.Lines[0]
	}
	if live.Ended() {
		score = live.From.Outcome().Result.String()
	}
	box := ui.Div("engine", ui.Div("engine-head",
		view.Checkable("checkbox", on).Role("switch").Named(name).Attr("title", name).OnClick("analysis.engine", live.Toggle),
		ui.Text("strong", "score", score).ClassIf(speech.Won(live.Main().Eval), "won"),
		ui.Text("span", "depth", depth).ClassIf(live.From != nil && !live.Resting, "working"),
		c.CommandIcon(c.Command(analysis.ShowPeople)).When(a.People.Offered()),
		c.CommandIcon(c.Command(analysis.ShowThreat)),
		c.CommandIcon(c.Command(analysis.DrawArrows)),
	))
	return box.Add(ui.Div("lines").Holding(linesKey{key, live.From}, func() *ui.Node { return lines(c, a) }).When(live.From != nil), people(c, a))
}

type linesKey struct {
	best *engine.Line
	from *chess.Node
}

func lines(c *view.Context, a *analysis.Analysis) *ui.Node {
	list, from := ui.Div(""), a.Live.From
	if a.Live.Ended() {
		return list.Add(ui.Text("p", "ended quiet", c.Word(speech.Outcome(from.Outcome()))))
	}
	for rank, line := range a.Live.Lines {
		row := ui.Div("line", ui.Text("span", "score", c.Word(speech.Eval(line.Eval))))
		for ply, word := range movetext.Line(from.Position(), line.Moves[:min(len(line.Moves), linePlies)]) {
			button := view.TextButton("move", c.Spell(word)).AttrIf(ply > 0, "tabindex", "-1").Enabled(!a.Live.Threat)
			row.Add(button.OnClick("line", func() { a.PlayLine(from, line.Moves[:ply+1]) }).Item(rank*linePlies + ply))
		}
		list.Add(row)
	}
	return list
}
