package openview

import (
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/opener"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

func doubt(c *view.Context, d *opener.Doubt) (string, *ui.Node) {
	list := ui.El("ul", "games readings")
	for i, reading := range d.Readings {
		row := view.GameRow(c.Word(cause.Languages(reading.Alphabets)), c.Say("open.reads-as", "written", d.Move, "move", msg.SAN(reading.SAN)), "")
		list.Add(ui.El("li", "", row.OnClick("alphabet", func() { d.Choose(reading.Alphabets[0]) }).Item(i)))
	}
	return c.Say("open.doubt-title"), ui.Div("form", ui.Text("p", "", c.Say("open.doubt")), list)
}

func encodings(c *view.Context, l *opener.Legacy) (string, *ui.Node) {
	list := ui.El("ul", "games")
	for i, name := range opener.Encodings {
		row := view.GameRow(l.Samples[i], c.Say("open.encoding", "name", name), view.Pick(name == l.Encoding, c.Say("open.in-use"), ""))
		list.Add(ui.El("li", "", row.OnClick("encoding", func() { l.Choose(name) }).Item(i)))
	}
	return c.Say("open.encoding-title"), ui.Div("form", ui.Text("p", "", c.Say("open.encoding-help")), list)
}

// encodingLine says how a file that is not Unicode was read.
func encodingLine(c *view.Context, l *opener.Legacy) *ui.Node {
	if l == nil {
		return nil
	}
	return ui.Div("actions", ui.Text("p", "quiet", c.Word(l.Said())), c.Button("link", "", "open.other-encoding", l.Offer))
}
