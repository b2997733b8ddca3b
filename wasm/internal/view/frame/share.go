package frame

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/share"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

func sharePanel(c *view.Context, p *share.Panel) *ui.Node {
	env := c.Env
	// A copier shows its text too, for where there is no clipboard.
	copier := func(icon, id, what string, content func(*activity.Env) string) *ui.Node {
		return c.Button("row", icon, id, func() {
			p.Text = content(env)
			c.Page.Copy(p.Text, func(copied bool) {
				p.Result = msg.New(view.Pick(copied, "share.copied", "share.not-copied"), "what", what)
			})
		})
	}
	// A link leads to this page if it is the game's own, and else to the bundle's.
	address := func(env *activity.Env) string {
		return view.Pick(env.Options.Standalone, c.Page.Address(), c.Page.Bundle()) + share.Fragment(env)
	}
	legal := share.Diagram(env) != ""
	_, reviewed := session.Find[session.Critic](env.Session())
	return ui.Div("menu",
		copier("share", "share.copy-link", "link", address).Enabled(legal),
		copier("copy", "share.copy-pgn", "pgn", share.PGN).Enabled(legal),
		c.Button("row", "download", "share.download", func() { c.DownloadPGN(share.PGN(env)) }).Enabled(legal),
		c.Button("row", "review", "share.download-annotated", func() { c.DownloadPGN(share.AnnotatedPGN(env)) }).When(reviewed),
		copier("copy", "share.copy-fen", "fen", func(env *activity.Env) string { return env.Scene().FEN() }),
		copier("copy", "share.copy-diagram", "diagram", share.Diagram).Enabled(legal),
		copier("copy", "share.copy-embed", "embed", func(env *activity.Env) string { return share.EmbedCode(env, c.Page.Bundle()+"tabiya.js") }),
		ui.Text("p", "quiet copied", c.Word(p.Result)).Role("status"),
		c.Code("share.text", p.Text, 4).When(p.Text != ""),
	)
}
