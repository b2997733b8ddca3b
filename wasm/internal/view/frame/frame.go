// Package frame draws a whole board: the parts that every activity has, around
// the activity's own panel. It also gives clicks and keys their meaning. It has
// no DOM in it; package dom puts what it describes on the page.
package frame

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/language"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/share"
	"github.com/tabiya/tabiya/wasm/internal/shell"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// A Program is a list of activities with all that they need: one of the page's modules.
type Program struct {
	// Activities has the default first.
	Activities []view.Activity
	// Dialogs draws those that no one activity owns.
	Dialogs []view.Dialog
	// Links lists those that could be made of what is on a board.
	Links func(*activity.Env) []share.Offer
	// Shell needs no Kinds, which come from Activities, and no Languages.
	Shell shell.Program

	languages language.Shelf
}

// ShellProgram is the program as a shell takes it.
func (p *Program) ShellProgram() *shell.Program {
	whole := p.Shell
	whole.Languages = &p.languages
	for _, each := range p.Activities {
		whole.Kinds = append(whole.Kinds, each.Kind)
	}
	return &whole
}

// A Frame is the view of one shell.
type Frame struct {
	Keyboard Keyboard

	shell   *shell.Shell
	program *Program
	page    view.Page

	slots board.Slots
	// dialog is the one that is open, and spoken counts the announcements made before it opened.
	dialog activity.Dialog
	spoken int
	drawn  drawing
}

// A drawing is a tree, and what it was a tree of.
type drawing struct {
	tree     *ui.Node
	activity activity.Activity
	dialog   activity.Dialog
	words    *msg.Catalog
}

// New returns the view of s.
func New(s *shell.Shell, program *Program, page view.Page) *Frame {
	f := &Frame{shell: s, program: program, page: page}
	f.Keyboard = Keyboard{Cursor: chess.E2, shell: s, page: page}
	if s.Env.Orientation() == chess.Black {
		f.Keyboard.Cursor = chess.E7
	}
	f.Follow()
	return f
}

// Follow comes after every action. It keeps up what the view remembers from one state to the next.
func (f *Frame) Follow() {
	env := &f.shell.Env
	f.slots.Arrange(env.Scene().Hand.Look().Pieces)
	if f.dialog != env.Dialogs.Current() {
		f.dialog = env.Dialogs.Current()
		_, f.spoken = env.Voice.Speech()
	}
}

// Drawn says that tree is on the page.
func (f *Frame) Drawn(tree *ui.Node) {
	f.drawn = drawing{tree, f.shell.Activity(), f.shell.Env.Dialogs.Current(), f.shell.Env.Words}
	f.shell.Env.Voice.Heard()
}

// Fire gives an event to the control that was drawn with that id and index. One
// whose activity or dialog has gone since does nothing.
func (f *Frame) Fire(id string, index int, e ui.Event) {
	f.shell.Do(func() {
		if f.drawn.activity == f.shell.Activity() && f.drawn.dialog == f.shell.Env.Dialogs.Current() {
			f.drawn.tree.Find(id, index).Fire(e)
		}
	})
}

// Describe is the whole tree. With boardOnly, all but the board stays as it was last drawn.
func (f *Frame) Describe(touch view.Touch, boardOnly bool) *ui.Node {
	env, current := &f.shell.Env, f.shell.Activity()
	c := &view.Context{Catalog: env.Words, Env: env, Scene: current.Scene(), Commands: current.Commands(), Page: f.page}
	if f.drawn.activity != current || f.drawn.words != env.Words {
		f.drawn.tree.Forget() // no key covers these two
		boardOnly = false
	}
	own := f.ownView().Draw(c, current)
	if own.Commands != nil {
		c.Commands = own.Commands
	}
	touch.Cursor = f.Keyboard.Cursor
	waiting := ui.El("progress", "waiting").Named(c.Say("board.loading")).When(f.shell.Loading())
	stage := ui.Div("stage", c.Board(&f.slots, touch), own.Gauge, waiting)

	tree := ui.Div("app "+own.Class).Attr("tabindex", "-1").Attr("data-theme", f.shell.Theme()).Attr("data-board", env.Settings.Board)
	tree.Attr("lang", env.Words.Language).ClassIf(f.shell.AwaitingWords(), "unworded")
	switch {
	case own.Sheet != nil:
		tree.Add(f.bar(c), nil, nil, nil, nil, f.sheet(c, own.Sheet))
	case env.Bare():
		tree.Add(nil, nil, stage, nil, notices(c), nil)
	case boardOnly:
		tree.Add(ui.AsBefore, ui.AsBefore, stage, ui.AsBefore, ui.AsBefore, nil)
	default:
		player := own.Bar
		if player == nil {
			player = c.Player
		}
		tree.Add(f.bar(c), player(env.Orientation().Other()).Also("top"), stage, player(env.Orientation()).Also("bottom"), panel(c, f.shell, &own), nil)
	}
	return tree.Add(f.modal(c), announcement(c, true))
}

func (f *Frame) ownView() *view.Activity {
	all := f.program.Activities
	return &all[slices.IndexFunc(all, func(a view.Activity) bool { return a.Kind == f.shell.Env.Kind() })]
}

// announcement is a live region, which is empty unless the latest speech is due in it.
func announcement(c *view.Context, due bool) *ui.Node {
	said, count := c.Env.Voice.Speech()
	// A live region speaks only when it changes, so a repeat needs a difference.
	text := c.Word(said) + view.Pick(count%2 == 0, "", "\u00a0")
	return ui.Text("div", "unseen", view.Pick(due, text, "")).Role("status").Attr("aria-live", "polite").Attr("aria-atomic", "true")
}
