package frame

import (
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/share"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/exportview"
)

// longLink is a length at which some mail and chat programs cut an address.
const longLink = 4000

func (f *Frame) shareCommand() activity.Command {
	return activity.Command{ID: "share.title", Icon: "share", Do: func() {
		p := &share.Panel{}
		f.shell.Env.Dialogs.Show(p)
		f.prepareLink(p)
	}}
}

// offers lists the links that the board can make now, and finds the one that is chosen.
func (f *Frame) offers(p *share.Panel) (offers []share.Offer, chosen int) {
	offers = f.program.Links(&f.shell.Env)
	return offers, max(slices.IndexFunc(offers, func(o share.Offer) bool { return o.Purpose == p.Purpose }), 0)
}

// prepareLink compresses the chosen link before it is asked for.
func (f *Frame) prepareLink(p *share.Panel) {
	if offers, chosen := f.offers(p); len(offers) > 0 {
		p.Linker.Fragment(&f.shell.Env, offers[chosen], func(string, error) {})
	}
}

func (f *Frame) sharePanel(c *view.Context, p *share.Panel) *ui.Node {
	env := c.Env
	copier := func(id, what string, content func(*activity.Env) string) *ui.Node {
		return c.Button("row", "copy", id, func() {
			text := content(env)
			c.Page.Copy(text, func(copied bool) { p.Copied(text, what, copied) })
		})
	}
	legal := share.Diagram(env) != ""
	_, reviewed := session.Find[session.Critic](env.Session())
	return ui.Div("menu",
		f.linkChoice(c, p),
		copier("share.copy-pgn", "pgn", share.PGN).Enabled(legal),
		c.Button("row", "download", "share.download", func() { c.DownloadPGN(share.PGN(env)) }).Enabled(legal),
		c.Button("row", "review", "share.download-annotated", func() { c.DownloadPGN(share.AnnotatedPGN(env)) }).When(reviewed && !c.Apart()),
		copier("share.copy-fen", "fen", func(env *activity.Env) string { return env.Scene().FEN() }),
		copier("share.copy-diagram", "diagram", share.Diagram).Enabled(legal),
		exportview.Rows(c),
		ui.Text("p", "quiet copied", c.Word(p.Result)).Role("status"),
		c.Code("share.text", p.Text, 4).When(p.Text != ""),
	)
}

// linkChoice asks what a link is to be for, and says what it will hold.
func (f *Frame) linkChoice(c *view.Context, p *share.Panel) *ui.Node {
	offers, chosen := f.offers(p)
	button := c.Button("primary", "share", "share.copy-link", func() { f.copyLink(c, p) })
	if len(offers) == 0 {
		return ui.Div("linking", nil, button.Enabled(false))
	}
	labels := make([]string, len(offers))
	for i, offer := range offers {
		labels[i] = c.Word(offer.Label)
	}
	choose := func(i int) {
		*p = share.Panel{Purpose: offers[i].Purpose, Linker: p.Linker}
		f.prepareLink(p)
	}
	return ui.Div("linking", c.Choice("link.purpose", labels, chosen, choose).When(len(offers) > 1), button, ui.Text("p", "quiet", c.Word(offers[chosen].About)))
}

func (f *Frame) copyLink(c *view.Context, p *share.Panel) {
	offers, chosen := f.offers(p)
	if len(offers) == 0 {
		return
	}
	p.Purpose = offers[chosen].Purpose
	c.TakeLink(&p.Linker, offers[chosen], func(address string) {
		c.Page.Copy(address, func(copied bool) {
			p.Copied(address, "link", copied)
			if len(address) > longLink {
				p.Result = msg.Join(p.Result, msg.New("link.long", "length", len(address)))
			}
		})
	})
}
