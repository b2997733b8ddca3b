// Package linkview draws the button that sends a friend the link to their turn.
package linkview

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/correspondence"
	"github.com/tabiya/tabiya/wasm/internal/linking"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/share"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// Commands gives a game by links its button, among the tools, where a phone has it in sight.
// It takes the place of the hint and, once the game is over, stands before the review.
func Commands(c *view.Context) []activity.Command {
	s := c.Env.Session()
	m := match.Of(s)
	if !m.ByLinks() {
		return c.Commands
	}
	due := correspondence.Due(s) != correspondence.Nothing
	button := activity.Command{ID: "link.send", Icon: "share", Do: func() { send(c) }, Disabled: !due, Main: due && m.Post() == match.Unsent}
	var commands []activity.Command
	for _, command := range c.Commands {
		switch command.ID {
		case "play.hint":
			commands = append(commands, button)
		case "review.start":
			command.Main = !button.Main
			button.Sequel = true
			commands = append(commands, button, command)
		default:
			commands = append(commands, command)
		}
	}
	return commands
}

func send(c *view.Context) {
	env := c.Env
	if correspondence.Due(env.Session()) == correspondence.Nothing {
		return // a move was taken back since the button was drawn
	}
	c.TakeLink(&share.Linker{}, linking.Letter(env), func(address string) {
		c.Page.Send(address, func() { copyLink(c, address) })
	})
}

// copyLink uses the clipboard or, where there is none, shows the address.
func copyLink(c *view.Context, address string) {
	c.Page.Copy(address, func(copied bool) {
		if copied {
			c.Env.Voice.Inform(msg.New("link.sent"))
			return
		}
		panel := &share.Panel{}
		panel.Copied(address, "link", false)
		c.Env.Dialogs.Show(panel)
	})
}
