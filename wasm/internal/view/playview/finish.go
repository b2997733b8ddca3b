package playview

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/play"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// sequel is what comes of a game's end: the new rating, and the ways to go on, which it takes out of the tools.
func sequel(c *view.Context, p *play.Play, finish *play.Finish, commands []activity.Command) *ui.Node {
	if finish.Headline.Empty() {
		return nil
	}
	buttons := ui.Div("buttons")
	for i, command := range commands {
		if command.Sequel {
			commands[i].Aside = true
			buttons.Add(c.CommandButton(view.Pick(command.Main, "primary", "secondary"), command).AttrIf(command.Main, view.Landing, ""))
		}
	}
	rating := ui.Div("rated-now", ui.Text("p", "", c.Word(finish.Rating)))
	if next := finish.Next; next != nil {
		rating.Add(view.TextButton("link", c.Say("rating.play", "name", next.Title())).OnClick("challenge", func() { p.Challenge(next) }))
	}
	return ui.Div("sequel", buttons, rating.When(!finish.Rating.Empty()))
}
