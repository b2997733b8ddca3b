package view

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/share"
	"github.com/tabiya/tabiya/wasm/internal/speech"
	"github.com/tabiya/tabiya/wasm/internal/ui"
)

// Each control's id is also the id of its label.

// PlainButton has no label and no action yet.
//
//go:noinline
func PlainButton(class string, children ...*ui.Node) *ui.Node {
	return ui.El("button", class, children...).Attr("type", "button")
}

// TextButton has a label that is already worded, and no action yet.
//
//go:noinline
func TextButton(class, label string) *ui.Node {
	return ui.Text("button", class, label).Attr("type", "button")
}

// IconOnly keeps its label for tooltips and screen readers, and has no action yet.
//
//go:noinline
func IconOnly(icon, label string) *ui.Node {
	return PlainButton("plain", ui.Icon(icon)).Named(label).Attr("title", label)
}

// Button has a label, and an icon unless that is empty.
//
//go:noinline
func (c *Context) Button(class, icon, id string, action func()) *ui.Node {
	return PlainButton(class, ui.Icon(icon).When(icon != ""), ui.Text("span", "", c.Say(id))).OnClick(id, action)
}

// IconButton is IconOnly with an action.
//
//go:noinline
func (c *Context) IconButton(icon, id string, action func()) *ui.Node {
	return IconOnly(icon, c.Say(id)).OnClick(id, action)
}

// CommandButton is a Button for a command.
func (c *Context) CommandButton(class string, command activity.Command) *ui.Node {
	return inState(c.Button(class, command.Icon, command.ID, command.Do), &command)
}

// CommandIcon is an IconButton for a command.
func (c *Context) CommandIcon(command activity.Command) *ui.Node {
	return inState(c.IconButton(command.Icon, command.ID, command.Do), &command)
}

func inState(button *ui.Node, command *activity.Command) *ui.Node {
	if command.Toggle {
		button.State("aria-pressed", command.On)
	}
	if command.Once {
		button.Attr("data-once", "")
	}
	return button.Enabled(!command.Disabled).ClassIf(command.Main, "main")
}

// Field is an input or a textarea that holds value, and reports each change.
//
//go:noinline
func (c *Context) Field(tag, id, value string, changed func(string)) *ui.Node {
	return ui.El(tag, "field").Named(c.Say(id)).Value(value).AttrIf(tag == "input", "type", "text").
		Attr("autocomplete", "off").Attr("autocapitalize", "off").Attr("spellcheck", "false").
		On(id, func(e ui.Event) { changed(e.Value) })
}

// Code shows text to be copied.
func (c *Context) Code(id, text string, rows int) *ui.Node {
	return ui.El("textarea", "field code").Named(c.Say(id)).Attr("readonly", "").Number("rows", rows).Value(text)
}

// Checkable is a bare checkbox or radio button.
func Checkable(kind string, on bool) *ui.Node {
	return ui.El("input", "").Attr("type", kind).Checked(on)
}

// Checkbox is a labelled switch.
//
//go:noinline
func (c *Context) Checkbox(id string, on, possible bool, set func(bool)) *ui.Node {
	box := Checkable("checkbox", on).AttrIf(!possible, "disabled", "").On(id, func(e ui.Event) { set(e.Checked) })
	return ui.El("label", "check", box, ui.Text("span", "", c.Say(id)))
}

// Choice is a row of radio buttons. Each has its picture above it, if there are pictures.
//
//go:noinline
func (c *Context) Choice(id string, labels []string, chosen int, choose func(index int), pictures ...*ui.Node) *ui.Node {
	row := ui.Div("options")
	for i, label := range labels {
		radio := Checkable("radio", i == chosen).Attr("name", id).OnClick(id, func() { choose(i) }).Item(i)
		option := ui.El("label", "option", radio)
		if i < len(pictures) {
			option.Add(pictures[i])
		}
		row.Add(option.Add(ui.Text("span", "", label)))
	}
	return ui.El("fieldset", "choice", ui.Text("legend", "", c.Say(id)), row)
}

// Labels words the ids of a Choice's buttons.
func (c *Context) Labels(ids ...string) []string {
	labels := make([]string, len(ids))
	for i, id := range ids {
		labels[i] = c.Say(id)
	}
	return labels
}

// Sides is the labels of a Choice between the colours.
func (c *Context) Sides() []string {
	return []string{c.Word(speech.Side(chess.White)), c.Word(speech.Side(chess.Black))}
}

// Progress is a bar that is done percent full.
func (c *Context) Progress(id string, done int) *ui.Node {
	return ui.El("progress", "").Named(c.Say(id)).Attr("max", "100").Number("value", done)
}

// Alert shows a problem, if there is one.
func (c *Context) Alert(problem msg.Message) *ui.Node {
	return ui.Text("p", "problem", c.Word(problem)).Role("alert").When(!problem.Empty())
}

// ListPage is how many games a list draws before it is asked for more.
const ListPage = 20

// GameRow is a game in a list, with no action yet.
func GameRow(title, detail, result string) *ui.Node {
	words := ui.El("span", "words", ui.Text("span", "", title), ui.Text("span", "quiet", detail))
	return PlainButton("row", words, ui.Text("span", "result", result))
}

// ShowMore adds a page to the extra rows of a list of so many games.
func (c *Context) ShowMore(games int, extra *int) *ui.Node {
	return c.Button("link", "", "board.show-more", func() { *extra += ListPage }).When(games > ListPage+*extra)
}

// Apart reports whether the board has a game of its own, while the open one waits out of sight.
func (c *Context) Apart() bool { return c.Scene.Game != nil && c.Env.Kind().HidesGame() }

// Tags are those of the game on the board.
func (c *Context) Tags() chess.Tags {
	if c.Apart() {
		return c.Scene.Game.Tags
	}
	return c.Env.Session().Game().Tags
}

// DownloadPGN offers text as a file that is named for the game on the board.
func (c *Context) DownloadPGN(text string) {
	tags := c.Tags()
	c.Page.Download(share.FileName(c.Word(session.Title(tags)), tags), text)
}

// TakeLink gives the address of an offer's link. That leads to this page if it is the game's own, and else to the bundle's.
func (c *Context) TakeLink(linker *share.Linker, offer share.Offer, done func(address string)) {
	if offer.Taken != nil {
		offer.Taken()
	}
	linker.Fragment(c.Env, offer, func(fragment string, err error) {
		if err != nil {
			c.Env.Refuse(err)
			return
		}
		done(Pick(c.Env.Options.Standalone, c.Page.Address(), c.Page.Bundle()) + fragment)
	})
}

// FileInput is a hidden chooser, for a label to hold.
func FileInput(id string, chosen func(ui.Event)) *ui.Node {
	return ui.El("input", "unseen").Attr("type", "file").On(id, func(e ui.Event) {
		if e.File != nil {
			chosen(e)
		}
	})
}

// FileButton lets the person choose a file.
func (c *Context) FileButton(id string, read func([]byte, error)) *ui.Node {
	return ui.El("label", "secondary", FileInput(id, func(e ui.Event) { e.File(read) }), ui.Text("span", "", c.Say(id)))
}
