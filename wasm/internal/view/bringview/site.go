package bringview

import (
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/activity/bring"
	"github.com/tabiya/tabiya/wasm/internal/bringing"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/sites"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

func fromSite(c *view.Context, b *bring.Bring) *ui.Node {
	var news *ui.Node
	if run := b.Imports.Run; run != nil && run.Download != nil && b.Refusal.Empty() {
		news = report(c, run, "bring.submit")
	}
	accounts := ui.El("ul", "accounts").Named(c.Say("bring.accounts"))
	for i, a := range b.Imports.Accounts {
		accounts.Add(account(c, b, a, i))
	}
	return section(c.Say("bring.from-site"), form(c, b), c.Alert(b.Refusal), news, accounts.When(len(b.Imports.Accounts) > 0))
}

// form is one so that Enter presses its button. With that method, and outside a dialog, it is sent nowhere.
func form(c *view.Context, b *bring.Bring) *ui.Node {
	choices := []sites.Site{sites.Lichess, sites.ChessCom}
	submit := ui.Text("button", "primary", c.Say(view.Pick(b.WantsOneGame(), "bring.get-game", "bring.submit")))
	return ui.El("form", "form",
		c.Choice("bring.site", []string{choices[0].Name(), choices[1].Name()}, slices.Index(choices, b.Site), func(i int) { b.Choose(choices[i]) }),
		ui.Div("buttons",
			ui.El("label", "labelled", ui.Text("span", "", c.Say("bring.name")), c.Field("input", "bring.name", b.Typed, b.Type).Attr("enterkeyhint", "go")),
			submit.OnClick("bring.submit", b.Submit).Enabled(!b.Imports.Busy()).Attr("aria-describedby", "bring-notice"),
		),
		ui.Text("p", "quiet", c.Word(b.Notice())).Attr("id", "bring-notice"),
	).Attr("method", "dialog")
}

func account(c *view.Context, b *bring.Bring, a bringing.Account, index int) *ui.Node {
	fetch := func(id, label string, older bool) *ui.Node {
		return c.Button("link", "", id, func() {
			b.Refusal = msg.Message{}
			b.Imports.FetchGames(a.Player, older)
		}).Named(label).Item(index)
	}
	idle, host := !b.Imports.Busy(), a.Site.Host()
	forget := view.IconOnly("close", c.Say("bring.forget", "name", a.Name, "site", a.Site.Name())).OnClick("bring.forget", func() {
		b.Imports.Forget(a.Player)
		focus(c, "bring.submit")
	})
	return ui.El("li", "",
		ui.El("span", "words", ui.Text("span", "", a.Name), ui.Text("span", "quiet", host)),
		ui.Div("",
			fetch("bring.newer", c.Say("bring.newer-of", "name", a.Name, "host", host), false).Enabled(idle),
			fetch("bring.older", c.Say("bring.older-of", "name", a.Name, "host", host), true).Enabled(idle && a.Had.From > 0),
			forget.Item(index).Enabled(idle).Attr("data-once", ""),
		),
	)
}
