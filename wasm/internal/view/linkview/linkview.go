// Package linkview draws the button that sends a friend the link to their turn.
package linkview

import (
	"github.com/tabiya/tabiya/wasm/internal/correspondence"
	"github.com/tabiya/tabiya/wasm/internal/linking"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/share"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// Send is there while the friend has something to answer. It is quieter once it has been used.
func Send(c *view.Context) *ui.Node {
	env := c.Env
	due := correspondence.Due(env.Session())
	if due == correspondence.Nothing {
		return nil
	}
	sent := match.Of(env.Session()).Post() != match.Unsent
	label := ui.Text("span", "", c.Say("link.send", "news", string(due), "again", sent))
	button := view.PlainButton(view.Pick(sent, "secondary", "primary"), ui.Icon("share"), label)
	return ui.Div("sending", button.OnClick("link.send", func() { send(c) }))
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
