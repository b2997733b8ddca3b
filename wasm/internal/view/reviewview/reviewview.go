// Package reviewview draws a game's review, for the activities that show one.
package reviewview

import (
	"strconv"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
	"github.com/tabiya/tabiya/wasm/internal/share"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// revision tells a review from what it was when it was last drawn.
type revision struct {
	review *review.Review
	number int
}

// Shown reports whether Draw draws anything.
func Shown(c *view.Context) bool { return reviewing.Of(c.Env.Session()) != nil && !c.Env.Options.Bare }

// Draw is the card with the summary or the verdict on the move shown, then the graph and the counts.
func Draw(c *view.Context) *ui.Node {
	if !Shown(c) {
		return nil
	}
	job := reviewing.Of(c.Env.Session())
	key := revision{job.Review, job.Revision()}
	return ui.Div("review",
		card(c, job),
		graph(c, key),
		ui.Div("").Holding(key, func() *ui.Node { return counts(c, job) }),
		actions(c, job),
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

func counts(c *view.Context, job *reviewing.Job) *ui.Node {
	table := ui.Div("summary")
	for side := chess.White; side <= chess.Black; side++ {
		accuracy, known := job.Accuracy(side)
		table.Add(ui.Div("accuracy", c.SideDot(side), ui.Text("strong", "", percent(c, accuracy, known)), ui.Text("span", "quiet", c.Say("review.accuracy"))))
		for judgement := review.Inaccuracy; judgement <= review.Blunder; judgement++ {
			table.Add(count(c, job, side, judgement, review.NoLabel))
		}
	}
	return table
}

func percent(c *view.Context, accuracy float64, known bool) string {
	return view.Pick(known, c.Say("review.percent", "percent", int(accuracy+0.5)), "–")
}

// count is a button that leads to each of side's moves with a judgement, or with a label, in turn.
func count(c *view.Context, job *reviewing.Job, side chess.Color, judgement review.Judgement, label review.Label) *ui.Node {
	n, mark := job.Count(side, judgement, label), reviewing.MarkFor(judgement, label)
	noun := msg.New("review.noun", "mark", mark.Class, "count", n)
	id, item := "judged-", int(judgement)
	if label != review.NoLabel {
		id, item = "labelled-", int(label)
	}
	return view.TextButton("count "+mark.Class, strconv.Itoa(n)+" "+mark.Glyph).Add(ui.Text("span", "", " "+c.Word(noun))).
		Named(c.Say("review.side-count", "side", side, "count", n, "noun", noun)).Attr("title", c.Say("review.count", "count", n, "noun", noun)).
		Enabled(n > 0).OnClick(id+side.String(), func() { job.Tour.Show(c.Env, job.NextMarked(side, judgement, label)) }).Item(item)
}
