// Package pastview draws the list of past games.
package pastview

import (
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// Dialog draws it.
var Dialog = view.DialogFor(func(c *view.Context, list *archive.List) (string, *ui.Node) {
	title := c.Say("past.title")
	if len(list.Games) == 0 {
		return title, ui.Text("p", "quiet", c.Say("past.none"))
	}
	rows := ui.El("ul", "games")
	for i := range min(len(list.Games), view.ListPage+list.Extra) {
		rows.Add(row(c, list, i))
	}
	return title, ui.Div("form", rows, c.ShowMore(len(list.Games), &list.Extra), ui.Div("buttons",
		c.Button("secondary", "download", "past.export", func() { c.Page.Download("tabiya-games.pgn", list.Export()) }),
	))
})

func row(c *view.Context, list *archive.List, index int) *ui.Node {
	game, asked := list.Games[index], list.Deleting == index+1
	detail := game.Date
	if game.Err != nil {
		detail = msg.Sentence(cause.Of(game.Err))
	}
	remove := view.IconOnly("trash", c.Say("past.delete", "game", game.Title)).OnClick("past.delete", func() { list.Deleting = index + 1 })
	if asked {
		remove = view.TextButton("link danger", c.Say("past.delete-sure")).OnClick("past.delete-sure", func() { list.Delete(game) })
	}
	reviewIt := func() {
		if list.Reopen(game) {
			reviewing.Start(c.Env)
		}
	}
	return ui.El("li", "",
		view.GameRow(c.Word(game.Title), c.Word(detail), c.Word(game.Result)).OnClick("reopen", func() { list.Reopen(game) }).Item(index).Enabled(game.Err == nil),
		view.IconOnly("review", c.Say("past.review", "game", game.Title)).OnClick("past.review", reviewIt).Item(index).When(game.Err == nil && !asked),
		remove.Item(index),
	)
}
