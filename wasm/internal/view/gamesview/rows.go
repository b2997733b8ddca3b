package gamesview

import (
	"slices"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/activity/games"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/shelf"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// drawnRow differs whenever a row does. Only its opening can change without a save.
type drawnRow struct {
	id, opening string
	saved       int
	selected    bool
}

func rows(c *view.Context, g *games.Games) *ui.Node {
	shown := g.Shelf.Shown()
	if shown == 0 {
		return ui.Text("p", "vacant", c.Say("games.no-match"))
	}
	list := ui.El("ul", "saved")
	for i := range min(shown, view.ListPage+g.Extra) {
		r := g.Shelf.Row(i)
		key := drawnRow{r.ID, r.Opening, r.Saved, g.Shelf.Selected(r.Key)}
		list.Add(ui.El("li", "").Holding(key, func() *ui.Node { return row(c, g, r, i) }))
	}
	return list
}

func row(c *view.Context, g *games.Games, r *shelf.Row, index int) *ui.Node {
	key, selected := r.Key, g.Shelf.Selected(r.Key)
	title, date, saved := c.Word(r.Title()), c.Word(session.Date(r.Date)), lastSaved(c, r)
	name := joined(title, date, saved)
	open := view.PlainButton("row",
		cell("what", title, joined(r.Opening, c.Word(r.VariantName()), event(r))),
		cell("how", c.Word(r.Length()), r.Clock),
		cell("when", date, saved),
		cell("result "+r.Standing(), c.Word(shelf.StandingName(r.Standing())), c.Word(r.Ending())),
	)
	review := view.IconOnly("review", c.Say("games.review", "game", name)).Enabled(r.Kind == library.Game && r.Plies > 0)
	return ui.Div("saved-game",
		view.Checkable("checkbox", selected).Also("tick").Named(c.Say("games.select", "game", name)).
			OnClick("games.select", func() { g.Shelf.Toggle(key) }).Item(index),
		open.OnClick("open-saved", func() { g.Open(key) }).Item(index),
		review.OnClick("games.review", func() { g.Review(key) }).Item(index),
	).ClassIf(selected, "selected")
}

func cell(class, main, detail string) *ui.Node {
	return ui.El("span", class, ui.Text("span", "", main), ui.Text("span", "quiet", detail))
}

// lastSaved is the time of day for a game that last changed on its own date, and else the day.
// One that was brought on some later day has neither.
func lastSaved(c *view.Context, r *shelf.Row) string {
	if r.Saved == 0 {
		return ""
	}
	day, timeOfDay := c.Page.Moment(r.Saved)
	if day == r.Date {
		return timeOfDay
	}
	if r.PlayedAt != 0 {
		return ""
	}
	return c.Word(msg.New("games.saved", "date", session.Date(day)))
}

// event is shown only for a game from elsewhere, and not if it is the title already.
func event(r *shelf.Row) string {
	if r.White == session.Anonymous || r.Black == session.Anonymous || r.White+r.Black == "" {
		return ""
	}
	return r.Event
}

func joined(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}
