package gamesview

import (
	"github.com/tabiya/tabiya/wasm/internal/activity/games"
	"github.com/tabiya/tabiya/wasm/internal/shelf"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// A form draws the fields of a filter.
type form struct {
	*view.Context
	games  *games.Games
	filter *shelf.Filter
}

func filters(c *view.Context, g *games.Games) *ui.Node {
	filter := g.Shelf.Filter()
	f := form{c, g, &filter}
	toggle := c.Button("secondary", "filter", "games.filters", func() { g.Filtering = !g.Filtering }).State("aria-expanded", g.Filtering)
	return ui.Div("filters",
		ui.Div("search", f.input("games.search", "search", &filter.Search).Attr("placeholder", c.Say("games.search-placeholder")), toggle.ClassIf(filter.Narrows(), "on")),
		ui.Div("criteria",
			f.field("games.player", "text", &filter.Player),
			f.field("games.opening", "text", &filter.Opening),
			f.choice("games.result", "games.standing.", shelf.Standings, &filter.Standing),
			f.choice("games.clock", "games.speed.", shelf.Speeds, &filter.Speed),
			f.choice("games.variant", "games.variant.", shelf.Variants, &filter.Variant),
			f.field("games.from", "date", &filter.From),
			f.field("games.to", "date", &filter.To),
			c.Button("link", "", "games.clear", func() { g.SetFilter(shelf.Filter{}) }).Enabled(filter != shelf.Filter{}),
		).When(g.Filtering),
	).Role("search")
}

// setter changes one field of the filter as it is by then, which may not be as it was drawn.
func (f form) setter(field *string) func(ui.Event) {
	return func(e ui.Event) {
		*f.filter = f.games.Shelf.Filter()
		*field = e.Value
		f.games.SetFilter(*f.filter)
	}
}

func (f form) input(id, kind string, field *string) *ui.Node {
	input := ui.El("input", "field").Attr("type", kind).Named(f.Say(id)).Attr("autocomplete", "off").Attr("spellcheck", "false")
	return input.Value(*field).On(id, f.setter(field))
}

func (f form) field(id, kind string, field *string) *ui.Node {
	return f.labelled(id, f.input(id, kind, field))
}

// choice words each value by the message whose id is prefix and that value.
func (f form) choice(id, prefix string, values []string, field *string) *ui.Node {
	list := ui.El("select", "field", ui.Text("option", "", f.Say("games.any")).Attr("value", ""))
	for _, value := range values {
		// A new select takes no value until it has its options.
		list.Add(ui.Text("option", "", f.Say(prefix+value)).Attr("value", value).AttrIf(value == *field, "selected", ""))
	}
	return f.labelled(id, list.Named(f.Say(id)).Value(*field).On(id, f.setter(field)))
}

func (f form) labelled(id string, control *ui.Node) *ui.Node {
	return ui.El("label", "labelled", ui.Text("span", "", f.Say(id)), control)
}
