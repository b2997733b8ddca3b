package frame

import (
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// places is the navigation: each address, with the icon that a phone shows above its name.
var places = [...]struct{ address, icon string }{
	{"play", "play"}, {"puzzles", "puzzle"}, {"openings", "book"}, {"analysis", "analyse"}, {"games", "history"}, {"progress", "trend"},
}

// navigable reports whether the board has the page's address to itself, and other places to go.
func navigable(env *activity.Env) bool {
	return env.Options.Standalone && !env.Kind().Fixed && !env.Bare()
}

// entrance is the kind that an address leads to.
func (f *Frame) entrance(address string) *activity.Kind {
	all := f.program.Activities
	return all[slices.IndexFunc(all, func(a view.Activity) bool { return a.Kind.Address == address })].Kind
}

// linked reports whether the navigation leads to a kind.
func (f *Frame) linked(kind *activity.Kind) bool {
	return navigable(&f.shell.Env) && kind.Address != "" && f.entrance(kind.Address) == kind
}

// bar lies along one edge of the page, and is the same in every place.
func (f *Frame) bar(c *view.Context) *ui.Node {
	if !navigable(c.Env) {
		return nil
	}
	links := ui.El("nav", "places").Named(c.Say("place.all"))
	for i, place := range places {
		link := ui.El("a", "", ui.Icon(place.icon), ui.Text("span", "", c.Say("place.name."+place.address)))
		link.Attr("href", "#/"+place.address).AttrIf(place.address == f.shell.Address(), "aria-current", "page")
		links.Add(link.Item(i).OnClick("place", func() {
			// The browser follows a link to another place, but not one to where it is.
			if place.address == f.shell.Address() {
				c.Env.Switch(f.entrance(place.address).Mode)
			}
		}))
	}
	return ui.Div("bar",
		ui.Text("span", "brand", "Tabiya"),
		links,
		c.CommandButton("link", helpCommand(c.Env)),
		c.Button("link", "menu", "menu.title", func() { c.Env.Dialogs.Show(menu{}) }).Attr("aria-haspopup", "dialog"),
	)
}

// sheet frames an activity that fills the page, and shows no board.
func (f *Frame) sheet(c *view.Context, content *ui.Node) *ui.Node {
	corner := c.Button("link", "previous", "place.back", func() { f.shell.Visit("") })
	if navigable(c.Env) {
		corner = ui.Text("span", "brand", "Tabiya")
	}
	return ui.Div("page", ui.Div("page-head", corner, menuButton(c)), content, notices(c)).Attr("tabindex", "-1")
}
