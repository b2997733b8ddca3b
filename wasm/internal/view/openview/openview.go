// Package openview draws the dialogs that open a game: the form to paste into,
// the list of a file's games, and the questions of alphabet and encoding.
package openview

import (
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/catalog"
	"github.com/tabiya/tabiya/wasm/internal/opener"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// The dialogs.
var (
	Form      = view.DialogFor(form)
	Doubt     = view.DialogFor(doubt)
	Encodings = view.DialogFor(encodings)
)

func form(c *view.Context, f *opener.Form) (string, *ui.Node) {
	return c.Say("open.title"), ui.Div("form",
		c.Field("textarea", "open.field", f.Text, func(text string) { f.Text = text }).Attr("rows", "7").
			Attr("placeholder", c.Say("open.placeholder")).Also("code").First(),
		ui.Div("buttons",
			c.FileButton("open.choose", f.Opener.Open),
			c.Button("primary", "", "open.open", func() { f.Opener.Open([]byte(f.Text), nil) }),
		),
	)
}

type listed struct {
	list  *opener.List
	query string
	rows  int
}

// List is the dialog of a file's games. Keep makes a study of the file, and is nil in a program that has none.
func List(keep func(*activity.Env)) view.Dialog {
	return view.DialogFor(func(c *view.Context, l *opener.List) (string, *ui.Node) { return list(c, l, keep) })
}

func list(c *view.Context, l *opener.List, keep func(*activity.Env)) (string, *ui.Node) {
	file := l.File
	found := file.Search(l.Query, func(date string) string { return c.Word(session.Date(date)) })
	shown := found[:min(len(found), view.ListPage+l.Extra)]
	count := c.Say("open.count", "games", len(file.Items), "found", len(found), "all", len(found) == len(file.Items))
	return c.Say("open.list"), ui.Div("form tall",
		c.Field("input", "open.search", l.Query, func(text string) { l.Query, l.Extra = text, 0 }).
			Attr("placeholder", c.Say("open.search-placeholder")).First(),
		ui.Div("actions",
			ui.Text("p", "quiet", count).AttrIf(!file.Reading(), "role", "status"),
			c.Progress("open.reading", file.Percent()).When(file.Reading()),
			c.Button("link", "book", "study.keep", func() { keep(c.Env) }).When(keep != nil && !file.Reading() && !c.Env.Kind().Fixed),
		),
		c.Button("secondary", "plus", "bring.add-file", func() { c.Env.Lead(activity.Bring, store.Parse("bring-file true")) }).
			When(keep != nil && !file.Reading() && c.Env.Options.Standalone && !c.Env.Kind().Fixed),
		encodingLine(c, l.Legacy),
		ui.Div("").Holding(listed{l, l.Query, len(shown)}, func() *ui.Node { return rows(c, l.Opener, shown) }),
		c.ShowMore(len(found), &l.Extra),
	)
}

func rows(c *view.Context, o *opener.Opener, items []*catalog.Item) *ui.Node {
	list := ui.El("ul", "games")
	for i, item := range items {
		title := c.Say("open.numbered", "number", item.Number, "game", session.Title(item.Tags))
		detail := strings.Trim(c.Word(session.Date(item.Tags.Get("Date")))+" · "+strings.Trim(item.Tags.Get("Event"), "?"), " ·")
		list.Add(ui.El("li", "", view.GameRow(title, detail, item.Tags.Get("Result")).OnClick("open-item", func() { o.OpenItem(item) }).Item(i)))
	}
	return list
}
