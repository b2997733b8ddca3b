// Package drillview draws a drill, whatever its source.
package drillview

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// drilling is a drill, or an activity that is built on one.
type drilling interface {
	activity.Activity
	Current() *drill.Attempt
}

// Activity is a kind of drill with its view.
func Activity(kind *activity.Kind) view.Activity { return view.For(kind, draw) }

func draw(c *view.Context, d drilling) view.Panel {
	attempt := d.Current()
	return view.Panel{Class: "puzzle", Detail: c.Word(attempt.Caption), Body: func() *ui.Node { return Answer(c, "body drill", attempt) }}
}

// Answer is the moves so far, with all that is said of them. Its class should include "drill".
func Answer(c *view.Context, class string, attempt *drill.Attempt) *ui.Node {
	text := line(c, attempt)
	switch {
	case attempt.Refutation != nil:
		text.Add(ui.Text("span", "prompt", c.Word(attempt.Refutation.Why)))
	case attempt.Finished() && !attempt.Note.Empty():
		text.Add(ui.Text("span", "prompt", c.Word(attempt.Note)))
	}
	return ui.Div(class,
		ui.Icon("check").Also("right").When(attempt.State == drill.Solved),
		ui.Icon("cross").Also("wrong").When(attempt.State == drill.Wrong),
		text,
	).Role("group").Named(c.Say("board.moves")).Attr("tabindex", "0")
}

// line is the author's prompt, and the moves so far with what the author says of each.
func line(c *view.Context, attempt *drill.Attempt) *ui.Node {
	annotated, text := attempt.Annotated(), ui.El("p", "")
	comment := func(ply int) {
		if ply < len(annotated) && annotated[ply].Comment != "" {
			text.Add(ui.Text("span", view.Pick(ply == 0, "prompt", "comment"), annotated[ply].Comment+" "))
		}
	}
	comment(0)
	for i, move := range attempt.Line() {
		text.Add(ui.Text("b", "", c.Spell(move)+" "))
		comment(i + 1)
	}
	return text
}
