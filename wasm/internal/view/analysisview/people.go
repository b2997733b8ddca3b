package analysisview

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity/analysis"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// peopleMoves is as many as fit in a row.
const peopleMoves = 4

// people shows the moves that players of a rating make most, with each one's share.
func people(c *view.Context, a *analysis.Analysis) *ui.Node {
	p := &a.People
	if !p.On() {
		return nil
	}
	from, moves := p.From(), ui.Div("people-moves")
	for i, choice := range p.Choices[:min(len(p.Choices), peopleMoves)] {
		position, percent := from.Position(), int(100*choice.Share+0.5)
		button := view.PlainButton("move", ui.Text("span", "", c.Spell(position.SAN(choice.Move))), ui.Text("span", "quiet", " "+c.Say("review.percent", "percent", percent)))
		moves.Add(button.Style("--share", view.Percent(percent)).OnClick("people", func() { a.PlayLine(from, []chess.Move{choice.Move}) }).Item(i).When(percent > 0))
	}
	return ui.Div("people",
		ui.Div("people-head",
			ui.Text("span", "", c.Say("analysis.people-rated", "rating", p.Rating())),
			c.IconButton("minus", "analysis.people-lower", func() { p.Step(-1) }).Enabled(p.CanStep(-1)),
			c.IconButton("plus", "analysis.people-higher", func() { p.Step(1) }).Enabled(p.CanStep(1)),
		),
		moves,
	)
}
