package reviewview

import (
	"slices"
	"strconv"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/wording"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// card has the buttons of the tour at its top, where they stay put as the words below them change.
func card(c *view.Context, job *reviewing.Job) *ui.Node {
	tour, cursor := &job.Tour, c.Env.Session().Cursor
	move := job.On(cursor)
	var words *ui.Node
	switch {
	case tour.AtSummary():
		words = overview(c, job)
	case move != nil && (job.Done() || move.Judgement != review.None):
		words = verdict(c, job, move)
	}
	return ui.Div("card", tourBar(c, tour).When(job.Done()), words, note(c, job)).
		AttrIf(job.Done() && tour.Stops > 0, view.Spotlight, strconv.Itoa(tour.Stops)).When(job.Done() || words != nil)
}

func tourBar(c *view.Context, tour *reviewing.Tour) *ui.Node {
	env, moments, place := c.Env, len(tour.Moments()), tour.Place()
	title := c.Say("review.moments", "place", place, "count", moments)
	if tour.AtSummary() {
		title = c.Say("review.summary")
	}
	_, known := tour.Side()
	next := view.TextButton("primary", c.Say(view.Pick(place > 0 && place == moments, "review.done", "review.next")))
	return ui.Div("tour",
		c.IconButton("review", "review.summary", tour.Summarise).Enabled(!tour.AtSummary()),
		ui.Text("strong", "", view.Pick(known || tour.AtSummary(), title, c.Say("review.title"))),
		c.IconButton("previous", "review.previous", func() { tour.Previous(env) }).Enabled(!tour.AtSummary()).When(moments > 0),
		next.OnClick("review.next", func() { tour.Next(env) }).When(moments > 0),
	)
}

// verdict says what the review makes of the move on the board.
func verdict(c *view.Context, job *reviewing.Job, m *review.Move) *ui.Node {
	mark := reviewing.MarkFor(m.Judgement, m.Label)
	words := msg.Join(missed(m), wording.Reason(m.Reason), praise(m))
	aside := msg.Join(wording.Findability(m), ownMark(m.Node))
	return ui.Div("verdict "+mark.Class,
		ui.Text("strong", "", c.Say("review.verdict", "move", movetext.Numbered(m.Node), "mark", mark.Class)),
		ui.Text("p", "", c.Word(words)).When(!words.Empty()),
		demonstration(c, &job.Demo),
		lineButtons(c, &job.Demo, m),
		ui.Text("p", "quiet", c.Word(aside)).When(!aside.Empty()),
	)
}

func missed(m *review.Move) msg.Message {
	if m.Label != review.Miss || m.Reason.Missed { // the reason says so itself
		return msg.Message{}
	}
	return msg.New("review.miss")
}

func praise(m *review.Move) msg.Message {
	if m.Label != review.Great && m.Label != review.Brilliant {
		return msg.Message{}
	}
	return msg.New("review.praise", "label", m.Label)
}

// ownMark tells of a glyph that came with the game, which is not the review's.
func ownMark(node *chess.Node) msg.Message {
	i := slices.IndexFunc(node.NAGs, func(g chess.NAG) bool { return g >= chess.GoodMove && g <= chess.DubiousMove })
	if i < 0 {
		return msg.Message{}
	}
	return msg.New("review.own-mark", "glyph", node.NAGs[i].Symbol())
}

func lineButtons(c *view.Context, demo *reviewing.Demo, m *review.Move) *ui.Node {
	advice, _ := m.Advice()
	if len(advice) == 0 {
		return nil
	}
	env, move := c.Env, *m // the review may change its mind before the click
	return ui.Div("actions",
		c.Button("link", "", "review.why", func() { demo.Why(env, &move) }).When(m.Reason.Missed || len(m.Reason.Line) > 1),
		view.TextButton("link", c.Say("review.better", "move", msg.SAN(m.Reason.Start.SAN(advice[0])))).OnClick("review.better", func() { demo.Better(env, &move) }),
	)
}

// demonstration is the line that is being played on the board.
func demonstration(c *view.Context, demo *reviewing.Demo) *ui.Node {
	nodes := demo.Line()
	if nodes == nil {
		return nil
	}
	moves := make([]chess.Move, len(nodes))
	for i, node := range nodes {
		moves[i] = node.Move()
	}
	row := ui.Div("")
	for i, word := range movetext.Line(nodes[0].Parent().Position(), moves) {
		button := view.TextButton("move", c.Spell(word)).AttrIf(nodes[i] == c.Scene.Node, "aria-current", "true")
		row.Add(button.OnClick("demo", func() { demo.Show(c.Env, i+1) }).Item(i))
	}
	return ui.Div("demo", row, c.IconButton("close", "review.back", demo.Close))
}
