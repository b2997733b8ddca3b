package reviewview

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/wording"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// overview is the summary that a review opens on.
func overview(c *view.Context, job *reviewing.Job) *ui.Node {
	side, known := job.Tour.Side()
	type key struct {
		revision
		side  chess.Color
		known bool
	}
	return ui.Div("").Holding(key{revision{job.Review, job.Revision()}, side, known}, func() *ui.Node {
		first := whichSide(c, job)
		if known {
			first = lesson(c, job, side)
		}
		return ui.Div("overview", first,
			landmark(c, job, "review.turning-point", job.TurningPoint()),
			landmark(c, job, "review.left-book", job.LeftBook()),
			phases(c, job),
			highlights(c, job, side).When(known),
			c.Button("link", "flip", "review.other-side", func() { job.Tour.Choose(c.Env, side.Other()) }).When(known),
		)
	})
}

func whichSide(c *view.Context, job *reviewing.Job) *ui.Node {
	buttons := ui.Div("actions")
	for side := chess.White; side <= chess.Black; side++ {
		name := c.Word(c.Env.Session().Name(side))
		label := view.Pick(name == "", c.Sides()[side], name)
		button := view.PlainButton("secondary", c.SideDot(side), ui.Text("span", "", label)).Named(label)
		buttons.Add(button.OnClick("side", func() { job.Tour.Choose(c.Env, side) }).Item(int(side)))
	}
	return ui.Div("which-side", ui.Text("p", "", c.Say("review.which-side")), buttons)
}

func lesson(c *view.Context, job *reviewing.Job, side chess.Color) *ui.Node {
	theme, examples := job.Lesson(side)
	if len(examples) == 0 {
		return ui.Div("lesson", ui.Text("p", "", c.Say("review.no-lesson", "side", side, "flawless", len(job.Mistakes(side)) == 0)))
	}
	worst := examples[0].Node
	return ui.Div("lesson",
		ui.El("p", "", ui.Text("strong", "", c.Say("review.lesson", "side", side)), ui.Text("span", "", " "+c.Word(wording.Lesson(theme)))),
		view.TextButton("link", c.Say("review.lesson-example", "move", movetext.Numbered(worst), "more", len(examples)-1)).
			OnClick("review.lesson-example", func() { job.Tour.Show(c.Env, worst) }),
	)
}

// landmark leads to a move that shaped the game, if there is one.
func landmark(c *view.Context, job *reviewing.Job, id string, m *review.Move) *ui.Node {
	if m == nil {
		return nil
	}
	node := m.Node
	return view.TextButton("link", c.Say(id, "move", movetext.Numbered(node)+msg.SAN(m.Judgement.NAG().Symbol()))).
		OnClick(id, func() { job.Tour.Show(c.Env, node) })
}

// phases is a table of each side's accuracy in the phases that the game reached.
func phases(c *view.Context, job *reviewing.Job) *ui.Node {
	head := ui.El("tr", "", ui.El("td", ""))
	var rows [2]*ui.Node
	for side := chess.White; side <= chess.Black; side++ {
		rows[side] = ui.El("tr", "", ui.El("th", "", c.SideDot(side)).Attr("scope", "row"))
	}
	for phase := review.Opening; phase <= review.Endgame; phase++ {
		white, whiteMoved := job.PhaseAccuracy(chess.White, phase)
		black, blackMoved := job.PhaseAccuracy(chess.Black, phase)
		if whiteMoved || blackMoved {
			head.Add(ui.Text("th", "", c.Say("review.phase", "phase", phase)).Attr("scope", "col"))
			rows[chess.White].Add(ui.Text("td", "", percent(c, white, whiteMoved)))
			rows[chess.Black].Add(ui.Text("td", "", percent(c, black, blackMoved)))
		}
	}
	return ui.El("table", "phases", ui.El("tbody", "", head, rows[chess.White], rows[chess.Black])).Named(c.Say("review.by-phase"))
}

// highlights counts the labels that side has earned.
func highlights(c *view.Context, job *reviewing.Job, side chess.Color) *ui.Node {
	row := ui.Div("highlights")
	for _, label := range [...]review.Label{review.Brilliant, review.Great, review.Best, review.Miss} {
		row.Add(count(c, job, side, review.None, label).When(job.Count(side, review.None, label) > 0))
	}
	return row
}
