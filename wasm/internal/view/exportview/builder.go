package exportview

import (
	"slices"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/settings"
	"github.com/tabiya/tabiya/wasm/internal/snippet"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// Builder draws the dialog that makes embed code.
func Builder(c *view.Context, b *snippet.Builder) (title string, content *ui.Node) {
	change := func(apply func()) {
		apply()
		b.Result = msg.Message{}
	}
	toggle := func(id string, on *bool) *ui.Node {
		return c.Checkbox(id, *on, true, func(value bool) { change(func() { *on = value }) })
	}
	modes := b.Modes()
	var modeLabels, themeLabels []string
	for _, mode := range modes {
		modeLabels = append(modeLabels, c.Say("embed.mode-value", "mode", string(mode)))
	}
	for _, theme := range settings.Themes {
		themeLabels = append(themeLabels, c.Say("settings.theme-value", "value", theme))
	}
	controls := b.Mode != activity.Diagram
	element, folder := b.Element(), c.Page.Bundle()
	code := markup(element, folder, b.Iframe)
	return c.Say("embed.title"), ui.Div("form builder",
		ui.Div("form",
			c.Choice("embed.mode", modeLabels, slices.Index(modes, b.Mode), func(i int) { change(func() { b.Mode = modes[i] }) }),
			c.Choice("settings.theme", themeLabels, slices.Index(settings.Themes, b.Theme), func(i int) { change(func() { b.Theme = settings.Themes[i] }) }).When(controls),
			ui.Div("",
				toggle("embed.whole", &b.Whole).When(b.OffersWhole()),
				toggle("embed.here", &b.Here).When(b.OffersHere()),
				toggle("embed.bare", &b.Bare).When(controls),
				toggle("embed.iframe", &b.Iframe),
			),
			c.Code("embed.code", code, 4),
			ui.Text("p", "quiet", c.Say("embed.local")).When(strings.Contains(folder, "//127.0.0.1") || strings.Contains(folder, "//localhost")),
		),
		preview(c, element),
		ui.Div("buttons",
			ui.Text("p", "quiet", c.Word(b.Result)).Role("status"),
			c.Button("primary", "copy", "share.copy-embed", func() {
				c.Page.Copy(code, func(copied bool) { b.Result = msg.New(view.Pick(copied, "embed.copied", "embed.not-copied")) })
			}),
		),
	)
}

// preview is a real board, which takes no input so that none can reach this one.
func preview(c *view.Context, element snippet.Element) *ui.Node {
	return ui.Div("preview", board(element, element.Text).Attr("inert", "")).Role("img").Named(c.Say("embed.preview"))
}

func board(element snippet.Element, text string) *ui.Node {
	node := ui.Text("tabiya-board", "", text)
	for _, attribute := range element.Attributes {
		node.Attr(attribute[0], attribute[1])
	}
	return node
}

// markup is the HTML to paste, for the bundle in folder.
func markup(element snippet.Element, folder string, iframe bool) string {
	if iframe {
		square := slices.Contains(element.Attributes, [2]string{"mode", "diagram"}) || slices.Contains(element.Attributes, [2]string{"controls", "none"})
		return ui.El("iframe", "").Attr("title", "Chess").Attr("width", view.Pick(square, "320", "100%")).Attr("height", view.Pick(square, "320", "520")).
			Attr("style", "border:0").Attr("allow", "clipboard-write").Attr("src", element.Address(folder)).Markup()
	}
	script := ui.El("script", "").Attr("type", "module").Attr("src", folder+"tabiya.js")
	return script.Markup() + "\n" + board(element, view.Pick(element.Text == "", "", "\n"+element.Text+"\n")).Markup()
}
