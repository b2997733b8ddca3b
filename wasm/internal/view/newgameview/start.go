package newgameview

import (
	"strconv"

	"github.com/tabiya/tabiya/wasm/internal/character"
	"github.com/tabiya/tabiya/wasm/internal/newgame"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// start asks where the game begins.
func start(c *view.Context, f *newgame.Form) *ui.Node {
	labels := c.Labels("new-game.standard", "chess.chess960", "new-game.opening", "new-game.position")
	return ui.Div("form",
		c.Choice("new-game.variant", labels, f.Start, func(i int) { f.Start = i }),
		openings(c, f).When(f.Start == newgame.FromOpening),
		c.Field("input", "new-game.fen", f.FEN, func(text string) { f.FEN = text }).Attr("placeholder", c.Say("new-game.fen")).When(f.Start == newgame.FromFEN),
	)
}

func openings(c *view.Context, f *newgame.Form) *ui.Node {
	const id = "new-game.opening"
	list := ui.El("select", "field").Named(c.Say(id)).On(id, func(e ui.Event) {
		if i, err := strconv.Atoi(e.Value); err == nil && 0 <= i && i < len(character.Openings) {
			f.Opening = i
		}
	})
	for i := range character.Openings {
		list.Add(ui.Text("option", "", c.Word(character.Openings[i].Name())).Number("value", i).AttrIf(i == f.Opening, "selected", ""))
	}
	return list
}
