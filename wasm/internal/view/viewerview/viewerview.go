// Package viewerview draws a game that is being looked through.
package viewerview

import (
	"cmp"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity/viewer"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// A Review draws the game's review, or returns nil if it has none.
type Review func(*view.Context) *ui.Node

// Activity is the viewer with its view. A program that makes no reviews passes nil.
func Activity(drawReview Review) view.Activity {
	return view.For(&viewer.Kind, func(c *view.Context, _ *viewer.Viewer) view.Panel {
		var reviewed *ui.Node
		if drawReview != nil {
			reviewed = drawReview(c)
		}
		panel := view.Panel{
			Class: view.Pick(reviewed != nil, "viewer reviewed", "viewer"), NoEntry: true,
			Detail: occasion(c, c.Env.Session().Game().Tags),
			Body:   func() *ui.Node { return ui.Div("body", chooser(c), reviewed, c.Moves()) },
		}
		if len(c.Commands) > 0 {
			panel.Remedy, panel.Detail = c.CommandButton("link", c.Command(viewer.Back)), ""
		}
		return panel
	})
}

// occasion is as much as is known of where and when the game was played. A chapter's name stands for the event.
func occasion(c *view.Context, tags chess.Tags) string {
	event, date := cmp.Or(tags.Get(session.ChapterTag), tags.Get("Event")), c.Word(session.Date(tags.Get("Date")))
	if session.Unknown(event) {
		event = tags.Get("Site")
	}
	switch {
	case session.Unknown(event):
		return date
	case date == "":
		return event
	}
	return c.Say("viewer.occasion", "event", event, "date", date)
}

// chooser leads to the other games of the file.
func chooser(c *view.Context) *ui.Node {
	file := c.Env.Opener
	index, games := file.Place()
	return ui.Div("chooser",
		c.IconButton("previous", "viewer.previous-game", func() { file.Turn(index - 1) }).Enabled(index > 0),
		view.TextButton("link", c.Say("viewer.place", "number", index+1, "count", games)).Attr("aria-haspopup", "dialog").OnClick("viewer.place", file.ShowList),
		c.IconButton("next", "viewer.next-game", func() { file.Turn(index + 1) }).Enabled(index+1 < games),
	).When(games > 1)
}
