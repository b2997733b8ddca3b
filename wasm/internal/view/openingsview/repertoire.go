package openingsview

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity/openings"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/explorer"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/repertoire"
	"github.com/tabiya/tabiya/wasm/internal/share"
	"github.com/tabiya/tabiya/wasm/internal/study"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/explorerview"
)

// firstWarnings is how many are listed before more are asked for.
const firstWarnings = 4

func repertoireBody(c *view.Context, o *openings.Openings, w *openings.Workbench) *ui.Node {
	place := w.Book().At(o.Line.Node)
	mark := func(move chess.Move) string {
		return view.Pick(place.Find(move) != nil, c.Say("repertoire.marked"), "")
	}
	return ui.Div("body", line(c, o), here(c, o, w), explorerview.Draw(c, o.Play, mark), overview(c, o, w))
}

// here is what the repertoire has for the position shown: its moves, its comment and any warning.
func here(c *view.Context, o *openings.Openings, w *openings.Workbench) *ui.Node {
	node, book := o.Line.Node, w.Book()
	place, position := book.At(node), node.Position()
	label := view.Pick(position.Turn() == w.Side, "repertoire.no-answer", "repertoire.no-replies")
	var moves []*ui.Node
	switch {
	case book.GoesOn(&position):
		label = view.Pick(position.Turn() == w.Side, "repertoire.answer", "repertoire.replies")
		for i, move := range place.Moves {
			moves = append(moves, view.TextButton("move", c.Spell(move.SAN())).OnClick("prepared", func() { o.Play(node, move.Move()) }).Item(i))
		}
	case position.Turn() != w.Side && !book.Has(node):
		label = "repertoire.unsaved"
	}
	box := ui.Div("standpoint", ui.Div("prepared", ui.Text("span", "quiet", c.Say(label))).Add(moves...))
	listed := book.Listed(node)
	if listed != nil && listed.Comment != "" {
		box.Add(ui.Text("p", "comment", listed.Comment))
	}
	for _, warning := range w.Audit.Warnings {
		if warning.Place == place || warning.Node == listed {
			box.Add(ui.El("p", "warning", ui.Icon("warning"), ui.Text("span", "", c.Word(warning.Text))))
		}
	}
	return box
}

// overview is the repertoire as a whole.
func overview(c *view.Context, o *openings.Openings, w *openings.Workbench) *ui.Node {
	books, book := repertoire.Of(c.Env), w.Book()
	key, exists := book.Study()
	var failure msg.Message
	if books.Failure != nil {
		failure = msg.New("repertoire.unreadable", "cause", cause.Of(books.Failure))
	}
	name := c.Say("repertoire.name", "side", w.Side)
	var state *ui.Node
	switch {
	case w.Starter != nil:
		state = ui.Div("",
			ui.Text("p", "", c.Say("repertoire.starting", "name", w.Starter.Name)),
			ui.Div("actions", c.Progress("repertoire.starter", w.Starter.Percent()), c.Button("link", "", "review.cancel", func() { w.Starter = nil })),
		)
	case !books.Ready:
		state = ui.Text("p", "quiet", c.Say("board.loading"))
	case !exists:
		state = ui.Text("p", "", c.Say("repertoire.empty", "side", w.Side))
	default:
		state = ui.Div("", coverage(c, o, w), warnings(c, o, w))
	}
	due := w.Due()
	return ui.El("section", "repertoire",
		ui.Text("h2", "", name), c.Alert(failure), state,
		view.PlainButton("secondary", ui.Icon("cards"), ui.Text("span", "", c.Say("repertoire.due", "count", due))).
			OnClick("repertoire.due", func() { repertoire.LeadToCards(c.Env) }).When(exists && due > 0),
		ui.Div("links",
			c.Button(view.Pick(exists, "link", "primary"), "book", "repertoire.starter", w.ChooseStarter).Enabled(w.Starter == nil),
			c.Button("link", "open", "repertoire.import", w.ShowImport),
			c.Button("link", "download", "repertoire.export", func() { c.Page.Download(share.FileName(name, nil), w.Book().PGN()) }).When(exists),
			c.Button("link", "analyse", "repertoire.study", func() { study.OpenSaved(c.Env, key) }).When(exists),
		),
	).Named(name).ClassIf(!exists || w.Starter != nil, "first")
}

func coverage(c *view.Context, o *openings.Openings, w *openings.Workbench) *ui.Node {
	if !w.Measured {
		return ui.Text("p", "quiet", c.Say("board.loading"))
	}
	percent, gap := int(100*w.Coverage.Share+0.5), w.Coverage.Gap
	box := ui.Div("coverage",
		ui.Text("strong", "", c.Say("repertoire.covered", "percent", percent)),
		c.Progress("repertoire.coverage", percent),
		ui.Text("p", "quiet", c.Say("repertoire.covered-how", "moves", repertoire.CoveredMoves, "band", explorer.Band(explorer.PeopleOf(c.Env).Band()))),
	)
	if gap == nil {
		return box
	}
	detail := c.Say("repertoire.gap-detail", "line", msg.SAN(explorer.Moves(gap)), "share", explorerview.Percent(c, w.Coverage.Reach))
	return box.Add(lead("target", c.Say("repertoire.gap"), detail).OnClick("repertoire.gap", func() { o.Show(gap) }))
}

// lead is a row that goes to a position.
func lead(icon, title, detail string) *ui.Node {
	return view.PlainButton("row", ui.Icon(icon), ui.El("span", "words", ui.Text("span", "", title), ui.Text("span", "quiet", detail)))
}

func warnings(c *view.Context, o *openings.Openings, w *openings.Workbench) *ui.Node {
	audit, list := w.Audit, ui.Div("")
	shown := min(len(audit.Warnings), firstWarnings+w.Extra)
	for i, warning := range audit.Warnings[:shown] {
		row := lead("warning", c.Word(warning.Text), c.Spell(explorer.Moves(warning.Node)))
		list.Add(row.Also("warning").OnClick("warning", func() { o.Show(warning.Node) }).Item(i))
	}
	total := len(audit.Book.Answered)
	checked := c.Say("repertoire.checked", "count", total, "warnings", len(audit.Warnings))
	if audit.Checked < total {
		checked = c.Say("repertoire.checking", "done", audit.Checked, "count", total)
	}
	more := c.Button("link", "", "board.show-more", func() { w.Extra += view.ListPage }).When(shown < len(audit.Warnings))
	return ui.Div("", list, more, ui.Text("p", "quiet", checked))
}

func comment(c *view.Context, form *openings.Comment) (string, *ui.Node) {
	return c.Say("analysis.comment"), ui.Div("form",
		c.Field("textarea", "analysis.comment-field", form.Text, func(text string) { form.Text = text }).Number("rows", 4).First(),
		ui.Text("p", "quiet", c.Say("repertoire.comment-use")),
		ui.Div("buttons", c.Button("primary", "", "analysis.comment-save", c.Env.Dialogs.Close)),
	)
}

func importing(c *view.Context, form *openings.Import) (string, *ui.Node) {
	field := c.Field("textarea", "repertoire.pgn", form.Text, func(text string) { form.Text = text }).Number("rows", 7)
	return c.Say("repertoire.import-title", "side", form.Side), ui.Div("form",
		field.Attr("placeholder", c.Say("repertoire.pgn-placeholder")).Also("code").First(),
		ui.Div("buttons",
			c.FileButton("open.choose", form.Read),
			c.Button("primary", "", "repertoire.import-text", func() { form.Read([]byte(form.Text), nil) }),
		),
	)
}
