package analysisview

import (
	"cmp"
	"strconv"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity/analysis"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// labelled puts a field under its name.
func labelled(name string, field *ui.Node) *ui.Node {
	return ui.El("label", "labelled", ui.Text("span", "", name), field)
}

func saveButton(c *view.Context) *ui.Node {
	return ui.Div("buttons", c.Button("primary", "", "analysis.comment-save", c.Env.Dialogs.Close))
}

func comment(c *view.Context, form *analysis.Comment) (string, *ui.Node) {
	words := func(id string, text *string, rows int) *ui.Node {
		return c.Field("textarea", id, *text, func(typed string) { *text = typed }).Number("rows", rows)
	}
	isMove := form.Node.Parent() != nil
	return c.Say("analysis.comment"), ui.Div("form",
		labelled(c.Say("edit.before"), words("edit.before", &form.Before, 2)).When(form.Introduces()),
		labelled(c.Say("analysis.comment-field"), words("analysis.comment-field", &form.Text, 4).First()),
		labelled(c.Say("edit.afterword"), words("edit.afterword", &form.Afterword, 2)).When(form.Node.Afterword != ""),
		marks(c, "edit.move-mark", form, analysis.MoveMarks).When(isMove),
		marks(c, "edit.position-mark", form, analysis.PositionMarks).When(isMove),
		saveButton(c),
	)
}

func marks(c *view.Context, id string, form *analysis.Comment, choices []chess.NAG) *ui.Node {
	row := ui.Div("options")
	for i, nag := range choices {
		meaning := c.Say("edit.mark", "nag", "n"+strconv.Itoa(int(nag)))
		radio := view.Checkable("radio", i == form.Chosen(choices)).Attr("name", id).Named(meaning).Attr("title", meaning)
		radio.OnClick(id, func() { form.Choose(choices, i) }).Item(i)
		row.Add(ui.El("label", "option", radio, ui.Text("span", "", cmp.Or(nag.Symbol(), meaning))))
	}
	return ui.El("fieldset", "choice marks", ui.Text("legend", "", c.Say(id)), row)
}

func details(c *view.Context, form *analysis.Details) (string, *ui.Node) {
	fields := ui.Div("tags")
	for i, tag := range form.Tags {
		name := c.Say("edit.tag-name", "name", tag.Name)
		field := c.Field("input", "edit.tag", tag.Value, func(text string) { form.Tags[i].Value = text }).Item(i).Named(name)
		if i == 0 {
			field.First()
		}
		fields.Add(labelled(name, field.AttrIf(tag.Name == "Date", "placeholder", c.Env.Time.Today())))
	}
	results := []string{c.Say("edit.no-result"), "1–0", "0–1", "½–½"}
	return c.Say("edit.details"), ui.Div("form",
		fields,
		c.Choice("edit.result", results, int(form.Result), func(i int) { form.Result = chess.Result(i) }).When(!form.ResultFixed()),
		ui.Div("buttons",
			labelled(c.Say("edit.new-tag"), c.Field("input", "edit.new-tag", form.NewName, func(text string) { form.NewName = text }).
				Attr("placeholder", "WhiteElo")),
			c.Button("secondary", "plus", "edit.add-tag", func() { c.Env.Dialogs.Problem = form.Add() }),
		),
		saveButton(c),
	)
}
