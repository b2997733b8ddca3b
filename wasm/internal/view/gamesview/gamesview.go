// Package gamesview draws My games.
package gamesview

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/games"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// Activity is My games with its view.
var Activity = view.For(&games.Kind, draw)

func draw(c *view.Context, g *games.Games) view.Panel {
	var failure msg.Message
	if g.Failure != nil {
		failure = msg.New("games.unlisted", "cause", cause.Of(g.Failure))
	}
	stocked := g.Shelf.Total() > 0
	return view.Panel{Class: "my-games", Sheet: ui.Div("library",
		heading(c, g),
		c.Alert(failure),
		waysIn(c, true).When(stocked),
		filters(c, g).When(stocked),
		ui.Div("shelf", toolbar(c, g), rows(c, g), c.ShowMore(g.Shelf.Shown(), &g.Extra)).When(stocked),
		ui.Div("shelf vacant", ui.Text("p", "", c.Say(view.Pick(g.Listed, "games.none", "games.loading"))), waysIn(c, false).When(g.Listed)).When(!stocked),
		safety(c, g).When(g.Listed),
	)}
}

// waysIn leads to the page that brings and reviews games, on a board that has it.
func waysIn(c *view.Context, stocked bool) *ui.Node {
	return ui.Div("ways-in",
		c.Button(view.Pick(stocked, "link", "primary"), "plus", "bring.title", func() { c.Env.Switch(activity.Bring) }),
		c.Button("link", "review", "bring.review-all", func() { c.Env.Lead(activity.Bring, store.Parse("bring-reviews true")) }).When(stocked),
	).When(c.Env.Options.Standalone)
}

// toolbar has the same controls in the same places, whatever is selected.
func toolbar(c *view.Context, g *games.Games) *ui.Node {
	shown, selected := g.Shelf.Shown(), g.Shelf.Count()
	all := view.Checkable("checkbox", selected > 0 && selected == shown).Also("tick").Named(c.Say("games.select-all"))
	return ui.Div("shelf-tools",
		all.OnClick("games.select-all", g.Shelf.ToggleAll),
		ui.Text("p", "", c.Word(g.Status())).Role("status"),
		c.Button("link", "download", "games.export", func() { g.Export(c.Page.Download) }).Enabled(shown > 0),
		c.Button("link danger", "trash", "games.delete", g.Delete).Enabled(selected > 0),
	)
}

func heading(c *view.Context, g *games.Games) *ui.Node {
	chooser := view.FileInput("games.restore", func(e ui.Event) { e.LargeFile(g.Restore) })
	return ui.Div("library-head",
		ui.Text("h2", "", c.Say("games.place")),
		c.Button("secondary", "", "games.backup", func() { g.Backup(c.Page.Download) }).Attr("title", c.Say("games.backup-detail")),
		ui.El("label", "secondary", chooser, ui.Text("span", "", c.Say(view.Pick(g.Restoring, "games.restoring", "games.restore")))).
			Attr("title", c.Say("games.restore-detail")),
	)
}

func safety(c *view.Context, g *games.Games) *ui.Node {
	return ui.Div("safety",
		ui.Text("p", "quiet", c.Word(g.Safety())),
		c.Button("link", "", "games.protect", g.Protect).When(!g.Persistent && c.Env.Options.StorageKey != ""),
	)
}
