// Package reviewview draws a game's review, for the activities that show one.
package reviewview

import (
	"strconv"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/wording"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
	"github.com/tabiya/tabiya/wasm/internal/share"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// progress tells a review from what it was before its last answer.
type progress struct {
	review *review.Review
	done   float64
}

// Shown reports whether Draw draws anything.
func Shown(c *view.Context) bool { return reviewing.Of(c.Env.Session()) != nil && !c.Env.Options.Bare }

// Draw is the graph, the summary, and the verdict on the move shown.
func Draw(c *view.Context) *ui.Node {
	if !Shown(c) {
		return nil
	}
	job := reviewing.Of(c.Env.Session())
	key := progress{job.Review, job.Progress()}
	return ui.Div("review",
		graph(c, key),
		ui.Div("").Holding(key, func() *ui.Node { return summary(c, job) }),
		actions(c, job),
		verdict(c, job),
	)
}

func actions(c *view.Context, job *reviewing.Job) *ui.Node {
	env := c.Env
	switch {
	case reviewing.Running(env.Session()):
		return ui.Div("actions", c.Progress("review.progress", int(100*job.Progress())), c.Button("link", "", "review.cancel", func() { job.Stop(nil) }))
	case env.Kind().Fixed:
		return nil
	case !job.Done():
		return ui.Div("actions", c.Button("link", "play", "review.finish", func() { reviewing.Start(env) }))
	}
	side := reviewing.OwnSide(env)
	erred := len(job.Mistakes(side)) > 0
	return ui.Div("actions",
		c.Button("link", "retry", "review.retry", func() { env.Switch(activity.Retry) }).When(erred),
		ui.Text("span", "quiet", c.Say("review.nothing-to-retry", "side", side)).When(!erred),
		c.IconButton("download", "share.download-annotated", func() { c.DownloadPGN(share.AnnotatedPGN(env)) }),
	)
}

// verdict says what was wrong with the move on the board.
func verdict(c *view.Context, job *reviewing.Job) *ui.Node {
	env := c.Env
	move := job.On(env.Session().Cursor)
	if move == nil || move.Judgement == review.None {
		return nil
	}
	node, better, refutation, before := move.Node, move.BestLine, move.Refutation, move.Node.Parent().Position()
	return ui.Div("verdict "+move.Judgement.String(),
		ui.Text("strong", "", c.Say("review.verdict", "move", movetext.Numbered(node), "judgement", move.Judgement)),
		ui.Text("p", "", c.Word(wording.Reason(move.Reason))),
		view.TextButton("link", c.Say("review.better", "move", before.SAN(move.Best))).
			OnClick("review.better", func() { reviewing.ShowLine(env, node.Parent(), better) }),
		c.Button("link", "", "review.why", func() { reviewing.ShowLine(env, node, refutation) }).When(len(refutation) > 0 && !env.Session().AtEnd()),
	)
}

func summary(c *view.Context, job *reviewing.Job) *ui.Node {
	table := ui.Div("summary")
	for side := chess.White; side <= chess.Black; side++ {
		figure := "–"
		if accuracy, known := job.Accuracy(side); known {
			figure = c.Say("review.percent", "percent", int(accuracy+0.5))
		}
		table.Add(ui.Div("accuracy", c.SideDot(side), ui.Text("strong", "", figure), ui.Text("span", "quiet", c.Say("review.accuracy"))))
		for judgement := review.Inaccuracy; judgement <= review.Blunder; judgement++ {
			table.Add(count(c, job, side, judgement))
		}
	}
	return table
}

func count(c *view.Context, job *reviewing.Job, side chess.Color, judgement review.Judgement) *ui.Node {
	n, mark := job.Count(side, judgement), reviewing.MarkFor(judgement)
	noun := msg.New("review.noun", "judgement", judgement, "count", n)
	return view.TextButton("count "+mark.Class, strconv.Itoa(n)+" "+mark.Glyph).Add(ui.Text("span", "", " "+c.Word(noun))).
		Named(c.Say("review.side-count", "side", side, "count", n, "noun", noun)).Attr("title", c.Say("review.count", "count", n, "noun", noun)).
		Enabled(n > 0).OnClick("judged-"+side.String(), func() { c.Env.GoTo(job.NextJudged(side, judgement)) }).Item(int(judgement))
}
