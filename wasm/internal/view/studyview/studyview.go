// Package studyview draws the way through a study's chapters, or through the games of a file.
package studyview

import (
	"cmp"
	"strconv"

	"github.com/tabiya/tabiya/wasm/internal/opener"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/share"
	"github.com/tabiya/tabiya/wasm/internal/study"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// The dialogs.
var (
	Contents = view.DialogFor(contents)
	Addition = view.DialogFor(addition)
)

// sideRows is how many chapters the list beside the board has on a page.
const sideRows = 10

// Bar leads to the previous and the next game, if the open one is from a study or a file.
func Bar(c *view.Context) *ui.Node {
	if st := study.Of(c.Env.Session()); st != nil {
		return studyBar(c, st)
	}
	files := opener.Of(c.Env)
	index, inFile := files.Visiting()
	if !inFile {
		return nil
	}
	count, title := len(files.File.Items), session.Title(c.Env.Session().Game().Tags)
	return ui.Div("chapters",
		c.IconButton("previous", "study.previous-game", func() { files.Step(-1) }).Enabled(index > 0),
		middle(c.Say("study.game-of", "number", index+1, "count", count), c.Word(title)).OnClick("open-list", files.ShowList),
		c.IconButton("next", "study.next-game", func() { files.Step(1) }).Enabled(index+1 < count),
		c.CommandIcon(study.Command(c.Env)),
	)
}

func middle(place, title string) *ui.Node {
	return view.PlainButton("row", ui.El("span", "words", ui.Text("span", "", title), ui.Text("span", "quiet", place))).Attr("aria-haspopup", "dialog")
}

func studyBar(c *view.Context, st *study.Study) *ui.Node {
	index, count := st.Index(), len(st.Chapters)
	first := index / sideRows * sideRows
	return ui.Div("chapters",
		c.IconButton("previous", "study.previous", func() { st.Open(st.Index() - 1) }).Enabled(index > 0),
		middle(c.Say("study.chapter-of", "number", index+1, "count", count), c.Word(st.Chapters[index].Title())).OnClick("study.contents", st.ShowContents),
		c.IconButton("next", "study.next", func() { st.Open(st.Index() + 1) }).Enabled(index+1 < count),
		c.CommandIcon(study.Command(c.Env)),
		ui.El("nav", "contents",
			ui.Text("h2", "", name(c, st)),
			rows(c, st, "side-chapter", first, min(first+sideRows, count)),
			ui.Div("actions",
				c.Button("link", "plus", "study.add-title", st.ShowAddition),
				c.Button("link", "", "study.all", st.ShowContents).When(count > sideRows),
			),
		).Named(c.Say("study.contents")),
	)
}

func name(c *view.Context, st *study.Study) string { return cmp.Or(st.Name, c.Say("study.untitled")) }

func rows(c *view.Context, st *study.Study, id string, first, end int) *ui.Node {
	list, open := ui.El("ol", "chapter-list"), st.Index()
	for i := first; i < end; i++ {
		row := view.PlainButton("row", ui.Text("span", "quiet", strconv.Itoa(i+1)), ui.Text("span", "words", c.Word(st.Chapters[i].Title())))
		list.Add(ui.El("li", "", row.AttrIf(i == open, "aria-current", "true").OnClick(id, func() { st.Open(i) }).Item(i)))
	}
	return list
}

func field(c *view.Context, id string, text *string, placeholder string) *ui.Node {
	input := c.Field("input", id, *text, func(typed string) { *text = typed }).Attr("placeholder", placeholder)
	return ui.El("label", "labelled", ui.Text("span", "", c.Say(id)), input)
}

func contents(c *view.Context, form *study.Contents) (string, *ui.Node) {
	st := form.Study
	index, count := st.Index(), len(st.Chapters)
	download := func() {
		c.Env.Save()
		c.Page.Download(share.FileName(name(c, st), nil), st.PGN())
	}
	var putBack *ui.Node
	if gone := st.Removed(); gone != nil {
		putBack = view.TextButton("link", c.Say("study.put-back-named", "title", gone.Title())).OnClick("study.put-back", st.PutBack)
	}
	return c.Say("study.contents"), ui.Div("form",
		field(c, "study.name", &form.Name, c.Say("study.untitled")),
		field(c, "study.chapter-name", &form.ChapterName, c.Word(session.Title(c.Env.Session().Game().Tags))),
		ui.Div("tools",
			c.Button("tool", "plus", "study.add", st.ShowAddition),
			c.Button("tool turned", "previous", "study.earlier", func() { st.Shift(-1) }).Enabled(index > 0),
			c.Button("tool turned", "next", "study.later", func() { st.Shift(1) }).Enabled(index+1 < count),
			c.Button("tool", "trash", "study.remove", st.Remove).Enabled(count > 1),
			c.Button("tool", "download", "study.download", download),
		),
		putBack,
		rows(c, st, "chapter", 0, min(view.ListPage+form.Extra, count)),
		c.ShowMore(count, &form.Extra),
	)
}

func addition(c *view.Context, form *study.Addition) (string, *ui.Node) {
	return c.Say("study.add-title"), ui.Div("form",
		field(c, "study.new-name", &form.Name, ""),
		c.Field("textarea", "open.field", form.Text, func(text string) { form.Text = text }).Attr("rows", "5").
			Attr("placeholder", c.Say("study.add-placeholder")).Also("code"),
		ui.Div("buttons",
			c.Button("secondary", "", "study.add-shown", form.AddShown).Enabled(form.Text == ""),
			c.Button("primary", "", "study.add-text", form.Add),
		),
	)
}
