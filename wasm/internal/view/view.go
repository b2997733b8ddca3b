// Package view is what the views of all activities draw with: controls, the
// board, the players and the move list. A view only describes. It words messages,
// and gives its controls actions, but changes nothing itself.
package view

import (
	"slices"
	"strconv"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/ui"
)

// An Activity is a kind of activity with its view: one line in a program's list.
type Activity struct {
	Kind    *activity.Kind
	Draw    func(*Context, activity.Activity) Panel
	Dialogs []Dialog
}

// For pairs a kind with the view of its type.
func For[A activity.Activity](kind *activity.Kind, draw func(*Context, A) Panel, dialogs ...Dialog) Activity {
	return Activity{kind, func(c *Context, a activity.Activity) Panel { return draw(c, a.(A)) }, dialogs}
}

// A Panel is an activity's own share of the page. The frame draws the rest from
// its scene, its status and its commands.
type Panel struct {
	// Class chooses the layout.
	Class string
	// Detail goes under the status, and Over makes that stand out.
	Detail string
	Over   bool
	// Headline, unless empty, goes above the status, and Sequel, unless nil, between that and the tools.
	Headline string
	Sequel   *ui.Node
	// Remedy, unless nil, is a control that goes under the status.
	Remedy *ui.Node
	// NoEntry leaves out the field for typed moves.
	NoEntry bool
	// Body fills the panel. It is a function since a frame may leave it as it was.
	Body func() *ui.Node
	// Commands, unless nil, is the row of tools: the activity's own, and any that need the Page.
	Commands []activity.Command
	// Sheet, unless nil, takes the place of the board, the players and the panel.
	Sheet *ui.Node
	// Gauge, unless nil, lies along the board.
	Gauge *ui.Node
	// Bar, unless nil, takes the place of a side's player.
	Bar func(side chess.Color) *ui.Node
}

// A Dialog draws the dialogs of one type. For any other its content is nil.
type Dialog func(*Context, activity.Dialog) (title string, content *ui.Node)

// DialogFor is the Dialog that draws those of type D.
func DialogFor[D any](draw func(*Context, D) (title string, content *ui.Node)) Dialog {
	return func(c *Context, open activity.Dialog) (string, *ui.Node) {
		if state, is := open.(D); is {
			return draw(c, state)
		}
		return "", nil
	}
}

// A Context is what one frame is drawn from. A control's action must read Env
// afresh, since the state may have moved on by the time of the click.
type Context struct {
	*msg.Catalog
	Env      *activity.Env
	Scene    activity.Scene
	Commands []activity.Command
	Page     Page
}

// Spotlight is an attribute for words that must be read beside the board. Whenever
// its value changes, the two are scrolled into view together.
const Spotlight = "data-spotlight"

// Landing is an attribute for the control that takes the focus when the one that had it goes away.
const Landing = "data-landing"

// A Page is what a control's action may ask of the browser.
type Page interface {
	// Focus goes to the first element of the board that matches a selector.
	Focus(selector string)
	// Moment gives the local date, in PGN's form, and the time of day for milliseconds since 1970.
	Moment(milliseconds int) (date, timeOfDay string)
	// Download offers a text as a file.
	Download(name, text string)
	// DownloadImage offers a picture as a file, in the format that its name ends with. Failed is an action.
	DownloadImage(name, svg string, failed func(error))
	// Art is what the board is drawn with just now.
	Art() Art
	// Copy puts text on the clipboard, and calls done as an action.
	Copy(text string, done func(copied bool))
	// Send offers an address to the device's apps, on a phone or a tablet. If it cannot, it calls unable as an action.
	Send(address string, unable func())
	// Address is the page's own, with no fragment, and Bundle the folder of our files.
	Address() string
	Bundle() string
}

// Art is a board's colours, as CSS writes them, and its pieces, as SVG symbols named for their roles.
type Art struct{ Light, Dark, Symbols string }

// Command is the activity's command with that id.
func (c *Context) Command(id string) activity.Command {
	return c.Commands[slices.IndexFunc(c.Commands, func(command activity.Command) bool { return command.ID == id })]
}

// Pick is yes if condition holds, and else no.
func Pick(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// Percent is a length for a style.
func Percent(n int) string { return strconv.Itoa(n) + "%" }

// Thousandths is a number for a style, without strconv's floating-point tables.
func Thousandths(f float64) string { return strconv.Itoa(int(f*1000)) + "e-3" }
