package frame

import (
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// destinations lists the kind that each address leads to, in the program's order.
func (f *Frame) destinations() (kinds []*activity.Kind) {
	for _, each := range f.program.Activities {
		taken := slices.ContainsFunc(kinds, func(k *activity.Kind) bool { return k.Address == each.Kind.Address })
		if each.Kind.Address != "" && !taken {
			kinds = append(kinds, each.Kind)
		}
	}
	return kinds
}

// linked reports whether the navigation leads where an entry of the menu does.
func (f *Frame) linked(place activity.Command) bool {
	return slices.ContainsFunc(f.destinations(), func(k *activity.Kind) bool { return k.Place.ID == place.ID })
}

// navigation is a link to each place, on a board that has the page's address to itself.
func (f *Frame) navigation(c *view.Context) *ui.Node {
	if !c.Env.Options.Standalone || c.Env.Kind().Fixed {
		return nil
	}
	links := ui.El("nav", "places").Named(c.Say("place.all"))
	for _, kind := range f.destinations() {
		address := kind.Address
		links.Add(ui.Text("a", "", c.Say("place.name."+address)).Attr("href", "#/"+address).AttrIf(address == f.shell.Address(), "aria-current", "page"))
	}
	return links
}

// sheet frames an activity that fills the page, and shows no board.
func (f *Frame) sheet(c *view.Context, content *ui.Node) *ui.Node {
	links := f.navigation(c)
	back := c.Button("link", "previous", "place.back", func() { f.shell.Visit("") })
	return ui.Div("page",
		ui.Div("page-head", ui.Text("span", "brand", "Tabiya").When(links != nil), links, back.When(links == nil), menuButton(c)),
		content,
		notices(c),
	)
}
