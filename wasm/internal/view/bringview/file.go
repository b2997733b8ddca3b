package bringview

import (
	"github.com/tabiya/tabiya/wasm/internal/activity/bring"
	"github.com/tabiya/tabiya/wasm/internal/opener"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

func fromFile(c *view.Context, b *bring.Bring) *ui.Node {
	var news *ui.Node
	if run := b.Imports.Run; run != nil && run.Download == nil && b.File.Problem.Empty() {
		news = report(c, run, "open.choose")
	}
	busy := b.Imports.Busy() || b.File.Reading
	chooser := view.FileInput("open.choose", func(e ui.Event) { e.File(b.File.Open) })
	label := ui.El("label", "secondary", chooser.Enabled(!busy), ui.Text("span", "", c.Say(view.Pick(b.File.Reading, "open.reading", "open.choose"))))
	return section(c.Say("bring.from-file"),
		ui.Text("p", "quiet", c.Say("bring.file-help")), ui.Div("actions", label.Enabled(!busy)), c.Alert(b.File.Problem), news)
}

func who(c *view.Context, w *bring.Who) (string, *ui.Node) {
	list := ui.El("ul", "games")
	for i, p := range w.Players() {
		row := view.GameRow(p.Name, c.Say("games.count", "count", p.Games), "")
		list.Add(ui.El("li", "", row.OnClick("player", func() { w.Choose(p.Name) }).Item(i)))
	}
	return c.Say("bring.who"), ui.Div("form",
		ui.Text("p", "", c.Say("bring.who-help", "count", w.Games)),
		ui.Text("p", "quiet", c.Say("bring.legacy", "name", opener.Encodings[0])).When(w.Legacy),
		c.Field("input", "bring.find-player", w.Query, func(text string) { w.Query = text }).
			Attr("placeholder", c.Say("bring.find-player")).When(w.Searchable()),
		list,
		c.Button("secondary", "", "bring.nobody", func() { w.Choose() }),
	)
}
