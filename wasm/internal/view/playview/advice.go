package playview

import (
	"github.com/tabiya/tabiya/wasm/internal/activity/play"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// advice is the coach's warning, or else the reason behind a hint.
func advice(c *view.Context, p *play.Play) *ui.Node {
	coach := p.Coach
	if coach.Warns() {
		return ui.Div("advice blunder",
			ui.Text("p", "", c.Word(coach.Advice())),
			ui.Div("actions",
				c.Button("primary", "", "coach.take-back", p.HeedCoach),
				c.Button("link", "", "coach.tell", coach.Tell).Enabled(!coach.Told()),
				c.Button("link", "", "coach.play-on", coach.Allow),
			),
		).State(view.Spotlight, coach.Told())
	}
	why, offered := p.HintReason()
	return ui.Div("advice",
		ui.Text("p", "", c.Word(why)).When(!why.Empty()),
		ui.Div("actions", c.Button("link", "", "play.hint-why", p.ExplainHint)).When(why.Empty()),
	).When(offered)
}
