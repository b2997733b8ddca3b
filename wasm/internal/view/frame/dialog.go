package frame

import (
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/share"
	"github.com/tabiya/tabiya/wasm/internal/snippet"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/exportview"
)

// Modal selects the one permanent dialog, which the browser makes modal.
const Modal = ".app > dialog"

func (f *Frame) modal(c *view.Context) *ui.Node {
	dialogs := &c.Env.Dialogs
	element := ui.El("dialog", "").On("backdrop", func(e ui.Event) {
		if draft, is := dialogs.Current().(activity.Draft); e.Direct && (!is || !draft.Drafting()) {
			dialogs.Close()
		}
	})
	title, content := f.dialogContent(c)
	if content == nil {
		return element
	}
	_, spoken := c.Env.Voice.Speech()
	return element.Named(title).Add(ui.Div("dialog",
		ui.Div("dialog-head", ui.Text("h2", "", title), c.IconButton("close", "board.close", dialogs.Close)),
		c.Alert(dialogs.Problem),
		content,
		// The page behind a modal dialog is silent.
		announcement(c, spoken != f.spoken),
	))
}

func (f *Frame) dialogContent(c *view.Context) (title string, content *ui.Node) {
	switch open := c.Env.Dialogs.Current().(type) {
	case nil:
	case menu:
		return c.Say("menu.title"), f.menu(c)
	case preferences:
		return c.Say("settings.title"), settingsForm(c)
	case help:
		return c.Say("help.title"), helpText(c)
	case about:
		return c.Say("about.title"), aboutText(c)
	case keyList:
		return c.Say("keys.title"), keyTable(c)
	case *share.Panel:
		return c.Say("share.title"), f.sharePanel(c, open)
	case *snippet.Builder:
		return exportview.Builder(c, open)
	case *activity.Question:
		return c.Word(open.Title), ui.Div("form", ui.Text("p", "", c.Word(open.Detail)), ui.Div("buttons",
			c.Button("secondary", "", open.No, c.Env.Dialogs.Close).First(),
			c.CommandButton("primary", open.Yes),
		))
	default:
		for _, draw := range slices.Concat(f.ownView().Dialogs, f.program.Dialogs) {
			if title, content = draw(c, open); content != nil {
				break
			}
		}
	}
	return title, content
}
