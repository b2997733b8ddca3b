// Package practiceview draws the place called Puzzles: its drills, the endings, and the ways from one to another.
package practiceview

import (
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill/practice"
	"github.com/tabiya/tabiya/wasm/internal/activity/ending"
	"github.com/tabiya/tabiya/wasm/internal/cards"
	"github.com/tabiya/tabiya/wasm/internal/endings"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/solving"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/drillview"
)

// Activities is all of the place. Its address leads to the first.
var Activities = []view.Activity{
	view.For(&practice.Kind, drawPractice, dialogs...),
	view.For(&practice.RushKind, drawRush, dialogs...),
	view.For(&ending.Kind, drawEnding, dialogs...),
}

var dialogs = []view.Dialog{view.DialogFor(waysDialog), view.DialogFor(themesDialog), view.DialogFor(endingsDialog), view.DialogFor(setsDialog)}

// A page is what the three have in common.
type page struct {
	way            solving.Way
	title, caption msg.Message
	// badge goes beside the player's name.
	badge *ui.Node
	over  bool
	body  func() *ui.Node
}

func (p page) panel(c *view.Context) view.Panel {
	return view.Panel{
		Class: "puzzle training", Detail: c.Word(p.caption), Over: p.over,
		Body: func() *ui.Node { return ui.Div("body", p.body(), ways(c, p.way)) },
		Bar: func(side chess.Color) *ui.Node {
			if side == c.Env.Orientation() {
				return c.PlayerWith(c.Scene.Facing, nil, p.badge)
			}
			return heading(c, c.Word(p.title))
		},
	}
}

// heading takes the opponent's place. Where the list of ways is out of sight, it leads there.
func heading(c *view.Context, title string) *ui.Node {
	label := c.Say("practice.ways-due", "due", cards.Of(c.Env).Due())
	return ui.Div("player",
		ui.Div("who", ui.Div("name", ui.Text("span", "", title).Attr("title", title))),
		view.PlainButton("link", ui.Text("span", "", label), ui.Icon("next")).Attr("aria-haspopup", "dialog").
			OnClick("practice.ways", func() { c.Env.Dialogs.Show(practice.Ways{}) }),
	)
}

func drawPractice(c *view.Context, p *practice.Practice) view.Panel {
	rated := p.Way == solving.Rated && solving.Of(c.Env).Loaded
	return page{
		way: p.Way, title: p.Title(), caption: p.Caption(),
		badge: ui.Text("span", "quiet", c.Word(ratingOf(c.Env))).When(rated),
		body:  func() *ui.Node { return drillview.Answer(c, "drill", p.Attempt) },
	}.panel(c)
}

func ratingOf(env *activity.Env) msg.Message {
	history := solving.Of(env)
	now := history.Rating()
	return msg.New("practice.rating", "tried", len(history.Steps()), "rating", strconv.Itoa(now.Points()), "rough", now.Provisional())
}

func drawRush(c *view.Context, r *practice.Rush) view.Panel {
	score := r.Score()
	return page{
		way: solving.Rush, title: msg.New("practice.rush"), caption: r.Caption(), over: r.Over(),
		badge: ui.Text("span", "quiet", c.Say("practice.rush-score", "solved", score.Solved)),
		body: func() *ui.Node {
			marks := ui.Div("marks").Attr("aria-hidden", "true") // the score is also given in words
			for _, try := range r.Tries() {
				marks.Add(ui.Icon(view.Pick(try.Solved(), "check", "cross")).Also(view.Pick(try.Solved(), "right", "wrong")))
			}
			return ui.Div("drill", marks.When(score.Tried > 0), ui.Text("p", "", c.Say("practice.rush-rules")).When(score.Tried == 0))
		},
	}.panel(c)
}

func drawEnding(c *view.Context, e *ending.Ending) view.Panel {
	verdict := e.Try.Verdict()
	return page{
		way: solving.Ending, title: e.Try.Name(), caption: e.Caption(), over: verdict != endings.Open,
		body: func() *ui.Node {
			root := e.Try.Game.Root()
			moves := c.Spell(strings.Join(movetext.Line(root.Position(), movetext.Continuation(root)), " "))
			return ui.Div("drill",
				ui.Icon("check").Also("right").When(verdict == endings.Done),
				ui.Icon("cross").Also("wrong").When(verdict == endings.Slipped),
				ui.El("p", "", ui.Text("span", "prompt", c.Word(e.Try.Idea())), ui.Text("b", "", moves).When(moves != "")),
			)
		},
	}.panel(c)
}
