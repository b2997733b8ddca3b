package newgameview

import (
	"strconv"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/character"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/newgame"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/portrait"
)

// cards shows the characters as radio buttons, and says more of the chosen one.
func cards(c *view.Context, f *newgame.Form) *ui.Node {
	const id = "new-game.character"
	row := ui.Div("options")
	for i := range character.All {
		who := &character.All[i]
		radio := view.Checkable("radio", who.ID == f.Character).Attr("name", id).OnClick(id, func() { f.Pick(who) }).Item(i)
		row.Add(ui.El("label", "option",
			radio, portrait.Of(who.ID), ui.Text("span", "", who.Name()), ui.Text("span", "quiet", strconv.Itoa(who.Rating)),
		).Attr("title", c.Word(who.About())))
	}
	return ui.El("fieldset", "choice cast", row, ui.Text("p", "about", c.Word(about(f))).Attr("aria-live", "polite")).Named(c.Say(id))
}

func about(f *newgame.Form) msg.Message {
	who := character.Find(f.Character)
	if who == nil {
		return msg.New("new-game.no-character")
	}
	var names [2]msg.List
	for side := chess.White; side <= chess.Black; side++ {
		for _, opening := range who.Favourites(side) {
			names[side] = append(names[side], opening.Name())
		}
	}
	return msg.Join(who.About(), msg.New("new-game.favourites", "white", names[chess.White], "black", names[chess.Black]))
}

// suggestion gives the player's rating, once there is one, and the character nearest to it.
func suggestion(c *view.Context, f *newgame.Form) *ui.Node {
	ledger := archive.Of(c.Env).Rating
	if len(ledger.Steps()) == 0 {
		return nil
	}
	points := ledger.Now().Points()
	who := character.Nearest(points)
	return ui.Div("suggestion",
		ui.Text("span", "", c.Say("rating.brief", "points", strconv.Itoa(points))),
		view.TextButton("link", c.Say("rating.suggested", "name", who.Name())).OnClick("rating.suggested", func() { f.Pick(who) }),
	)
}
