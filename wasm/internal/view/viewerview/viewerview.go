// Package viewerview draws a game that is being looked through.
package viewerview

import (
	"github.com/tabiya/tabiya/wasm/internal/activity/viewer"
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
		return view.Panel{
			Class: view.Pick(reviewed != nil, "viewer reviewed", "viewer"),
			Body:  func() *ui.Node { return ui.Div("body", nil, reviewed, c.Moves()) },
		}
	})
}
