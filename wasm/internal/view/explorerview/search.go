package explorerview

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/explorer"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// Search is the dialog that finds an opening.
var Search = view.DialogFor(search)

func search(c *view.Context, s *explorer.Search) (string, *ui.Node) {
	field := c.Field("input", "explorer.query", s.Query, func(text string) { s.Query, s.Extra = text, 0 })
	return c.Say(s.Title), ui.Div("form opening-search", field.Attr("placeholder", c.Say("explorer.query-example")).First(), results(c, s))
}

func results(c *view.Context, s *explorer.Search) *ui.Node {
	directory := s.Directory
	switch {
	case directory.Failure != nil:
		return failure(c, directory.Failure, directory.Retry)
	case directory.Value == nil:
		return note(c.Say("board.loading"))
	}
	type key struct {
		query string
		extra int
	}
	return ui.Div("").Holding(key{s.Query, s.Extra}, func() *ui.Node {
		found := directory.Value.Search(s.Query)
		list := ui.Div("", note(c.Say("explorer.found", "count", len(found))).Role("status"))
		for i, line := range found[:min(len(found), view.ListPage+s.Extra)] {
			moves := c.Spell(strings.Join(movetext.Line(chess.Start(), line.Moves()), " "))
			list.Add(view.GameRow(line.Name, moves, line.ECO).OnClick("opening", func() { s.Pick(line) }).Item(i))
		}
		return list.Add(c.ShowMore(len(found), &s.Extra))
	})
}
