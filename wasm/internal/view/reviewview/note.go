package reviewview

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// A Noter is a service that adds a note to the open game's review, as the trainer's repertoire does.
type Noter interface {
	// ReviewNote is about the move at, unless that is nil. Its text is empty if there is nothing to say.
	ReviewNote() (text msg.Message, at *chess.Node, actions []activity.Command)
}

// note is shown with the summary, and with the move that it is about.
func note(c *view.Context, job *reviewing.Job) *ui.Node {
	for _, service := range c.Env.Services {
		noter, is := service.(Noter)
		if !is {
			continue
		}
		text, at, actions := noter.ReviewNote()
		box := ui.Div("note", ui.Text("p", "", c.Word(text)),
			c.Button("link", "", "review.show-noted", func() { job.Tour.Show(c.Env, at) }).When(at != nil && job.Tour.AtSummary()))
		for _, action := range actions {
			box.Add(c.CommandButton("link", action))
		}
		return box.When(!text.Empty() && (job.Tour.AtSummary() || at == c.Env.Session().Cursor))
	}
	return nil
}
