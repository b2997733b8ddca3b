// Package explorerview draws the explorer's table, for the activities that show one.
package explorerview

import (
	"strconv"

	"github.com/tabiya/tabiya/ai/counts"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/explorer"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// Draw is the choice of a source, and its moves. Mark, unless nil, gives the words for a move that stands out.
func Draw(c *view.Context, play func(from *chess.Node, move chess.Move), mark func(chess.Move) string) *ui.Node {
	e := explorer.Of(c.Env)
	sources := c.Labels("explorer.people", "explorer.own", "explorer.file")
	box := ui.Div("explorer", c.Choice("explorer.source", sources, int(e.Source), func(i int) { e.Source = explorer.Source(i) }))
	var head, foot *ui.Node
	switch e.Source {
	case explorer.FromPeople:
		head, foot = people(c, e)
	case explorer.FromOwnGames:
		head, foot = ownGames(c, e)
	case explorer.FromFile:
		head, foot = file(c, e)
	}
	return box.Add(head, table(c, e, play, mark), foot)
}

func note(text string) *ui.Node { return ui.Text("p", "quiet", text) }

func people(c *view.Context, e *explorer.Explorer) (head, foot *ui.Node) {
	p, band := e.People, e.People.Band()
	head = ui.Div("people-head",
		ui.Text("span", "", c.Word(explorer.Band(band))).Role("status"),
		c.IconButton("minus", "analysis.people-lower", func() { p.Choose(p.Band() - 1) }).Enabled(band > 0),
		c.IconButton("plus", "analysis.people-higher", func() { p.Choose(p.Band() + 1) }).Enabled(band < counts.Bands-1),
	)
	switch {
	case p.Counts.Failure != nil:
		foot = failure(c, p.Counts.Failure, p.Counts.Retry)
	case !e.Complete:
		foot = note(c.Say("board.loading"))
	case e.Listing.Estimated:
		foot = note(c.Say("explorer.estimated"))
	default:
		foot = note(c.Say("explorer.counted", "count", e.Listing.Games()))
	}
	return head, foot
}

func failure(c *view.Context, err error, retry func()) *ui.Node {
	return ui.Div("actions", c.Alert(msg.New("explorer.not-fetched", "cause", cause.Of(err))), c.Button("link", "", "explorer.retry", retry))
}

func ownGames(c *view.Context, e *explorer.Explorer) (head, foot *ui.Node) {
	sides := c.Labels("explorer.as-white", "explorer.as-black")
	head = c.Choice("explorer.side", sides, int(e.Side), func(i int) { e.Side = chess.Color(i) })
	switch {
	case !e.Complete:
		foot = c.Progress("explorer.indexing", e.Own.Percent())
	case e.Own.Failure != nil:
		foot = c.Alert(msg.New("games.unlisted", "cause", cause.Of(e.Own.Failure)))
	case e.Own.Count(e.Side) == 0:
		foot = note(c.Say("explorer.no-own-games", "side", e.Side))
	default:
		foot = reached(c, e, e.Own.Count(e.Side))
	}
	return head, foot
}

func file(c *view.Context, e *explorer.Explorer) (head, foot *ui.Node) {
	f := e.File
	head = ui.Div("people-head",
		ui.Text("span", "", c.Say("explorer.file-games", "count", f.Count(), "unreadable", f.Unreadable)),
		c.FileButton("explorer.choose", f.Choose),
	)
	switch {
	case !e.Complete:
		foot = c.Progress("explorer.indexing", f.Percent())
	case f.Count() == 0:
		foot = note(c.Say("explorer.no-file"))
	default:
		foot = reached(c, e, f.Count())
	}
	return head, foot
}

func reached(c *view.Context, e *explorer.Explorer, total int) *ui.Node {
	if e.Listing.Games() == 0 && c.Scene.Node.Ply() >= explorer.IndexedPlies {
		return note(c.Say("explorer.too-deep", "moves", explorer.IndexedPlies/2))
	}
	return note(c.Say("explorer.reached", "count", e.Listing.Games(), "total", total))
}

// Percent words a share from 0 to 1.
func Percent(c *view.Context, share float64) string {
	percent := int(100*share + 0.5)
	if percent == 0 && share > 0 {
		return c.Say("explorer.under-one")
	}
	return c.Say("review.percent", "percent", percent)
}

func table(c *view.Context, e *explorer.Explorer, play func(*chess.Node, chess.Move), mark func(chess.Move) string) *ui.Node {
	from, rows := e.From, ui.Div("")
	if len(e.Listing.Rows) == 0 {
		return nil
	}
	position := from.Position()
	for i, row := range e.Listing.Rows {
		marked := ""
		if mark != nil {
			marked = mark(row.Move)
		}
		rows.Add(moveRow(c, &position, row, marked).OnClick("explored", func() { play(from, row.Move) }).Item(i))
	}
	heading := ui.Div("explored quiet")
	for _, label := range c.Labels("explorer.move", "explorer.share") {
		heading.Add(ui.Text("span", "", label))
	}
	heading.Add(
		ui.Text("span", "", view.Pick(e.Listing.Estimated, "", c.Say("explorer.games"))),
		ui.Text("span", "", c.Say(view.Pick(e.Listing.Estimated, "explorer.estimate", "explorer.results"))),
	)
	return ui.Div("table", heading.Attr("aria-hidden", "true"), rows).Role("group").Named(c.Say("explorer.moves"))
}

// moveRow is one button, whose name says in a sentence all that its columns show.
func moveRow(c *view.Context, position *chess.Position, row explorer.Row, mark string) *ui.Node {
	san, share := c.Spell(position.SAN(row.Move)), Percent(c, row.Share)
	name := c.Env.Openings.Name(chess.NewGame(position.After(row.Move)).Root())
	said, games := msg.New("explorer.row-estimated", "move", san, "share", share), ""
	bar := ui.El("span", "results", ui.El("span", "guess").Style("--part", view.Thousandths(row.Share)))
	if row.Games > 0 {
		r := row.Results
		said = msg.New("explorer.row", "move", san, "share", share, "count", row.Games, "white", r.White, "draws", r.Draws, "black", r.Black)
		games = c.Say("explorer.number", "count", row.Games)
		bar = ui.El("span", "results", part("won", r.White, r), part("drawn", r.Draws, r), part("lost", r.Black, r))
	}
	columns := ui.El("span", "explored",
		ui.El("b", "", ui.Text("span", "", san), ui.Icon("check").When(mark != "")),
		ui.Text("span", "", share), ui.Text("span", "quiet", games), bar,
		ui.Text("span", "opening", name).Attr("title", name).When(name != ""),
	)
	sentence := ui.Text("span", "unseen", c.Word(msg.Join(said, msg.Text(mark), msg.Text(name))))
	return view.PlainButton("row", columns.Attr("aria-hidden", "true"), sentence).ClassIf(mark != "", "marked")
}

// part is one result's stretch of the bar, with its percentage if there is room.
func part(class string, games int, all counts.Results) *ui.Node {
	const roomy = 17
	share := float64(games) / float64(max(all.Games(), 1))
	percent := int(100*share + 0.5)
	return ui.Text("span", class, view.Pick(percent >= roomy, strconv.Itoa(percent), "")).Style("--part", view.Thousandths(share))
}
