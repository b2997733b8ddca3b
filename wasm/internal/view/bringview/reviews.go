package bringview

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/bring"
	"github.com/tabiya/tabiya/wasm/internal/backlog"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

func reviews(c *view.Context, b *bring.Bring) *ui.Node {
	state := b.Reviews.State()
	var going *ui.Node
	if state.Running {
		done := (float64(state.Games-state.Waiting) + state.Share) / float64(max(state.Games, 1))
		going = meter(c.Say(view.Pick(state.Elsewhere, "bring.review.elsewhere", "bring.review.going")),
			c.Progress("bring.review.progress", int(100*done)),
			c.Button("secondary", "", "bring.review.stop", func() {
				b.Reviews.Stop()
				focus(c, "bring.review-all")
			}),
		)
	}
	return section(c.Say("bring.review.title"),
		ui.Text("p", "quiet", c.Word(count(state))),
		ui.Div("actions",
			c.Button("secondary", "review", "bring.review-all", b.Reviews.Start).Enabled(state.Waiting > 0 && !state.Running),
			c.Button("link", "trend", "bring.review.see", func() { c.Env.Switch(activity.Progress) }).When(state.Waiting < state.Games),
		),
		going,
	)
}

func count(state backlog.State) msg.Message {
	switch {
	case !state.Counted:
		return msg.New("games.loading")
	case state.Games == 0:
		return msg.New("bring.review.none")
	case state.Waiting == 0:
		return msg.New("bring.review.all", "count", state.Games)
	}
	return msg.New("bring.review.some", "reviewed", state.Games-state.Waiting, "count", state.Games)
}
