package frame

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// The dialogs that say how Tabiya is used, and what it is.
type (
	help  struct{}
	about struct{}
)

func helpCommand(env *activity.Env) activity.Command {
	return activity.Command{ID: "help.title", Icon: "help", Do: func() { env.Dialogs.Show(help{}) }}
}

func helpText(c *view.Context) *ui.Node {
	topics := ui.El("dl", "topics", ui.Text("dt", "", c.Say("help.moving-title")), ui.Text("dd", "", c.Say("help.moving", "example", c.Spell("Nf3"))))
	if navigable(c.Env) {
		for _, place := range places {
			topics.Add(ui.Text("dt", "", c.Say("place.name."+place.address)), ui.Text("dd", "", c.Say("help.place."+place.address)))
		}
	}
	return ui.Div("form", topics, ui.Div("buttons", c.Button("secondary", "keyboard", "keys.title", func() { c.Env.Dialogs.Show(keyList{}) })))
}

func aboutText(c *view.Context) *ui.Node {
	return ui.Div("form",
		ui.Text("p", "", c.Say("about.what")),
		ui.Text("p", "", c.Say("about.privacy")),
		ui.Text("p", "", c.Say("about.credit")),
		ui.Text("a", "link", c.Say("about.licences")).Attr("href", c.Page.Bundle()+"LICENSES.txt").Attr("target", "_blank"),
	)
}
