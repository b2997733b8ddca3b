package frame

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/shell"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

func panel(c *view.Context, s *shell.Shell, own *view.Panel) *ui.Node {
	kind := c.Env.Kind()
	resume := c.Button("link resume", "play", "board.resume", s.Resume).When(s.CanResume() && !kind.Fixed && kind.Within == "")
	// Notices come and go, so they lie below the tools, which then stay under the pointer.
	return ui.Div("panel", statusLine(c, s, own), own.Sequel, tools(c), notices(c), resume, own.Body(), entry(c, &s.Entry).When(!own.NoEntry), navigation(c)).Attr("part", "panel")
}

func statusLine(c *view.Context, s *shell.Shell, own *view.Panel) *ui.Node {
	return ui.Div("status",
		ui.Div("words",
			ui.Text("p", "headline", own.Headline).When(own.Headline != ""),
			ui.Text("p", "state", view.Pick(s.Loading(), c.Say("board.loading"), c.Word(c.Env.Status()))).Attr("tabindex", "-1"),
			ui.Text("p", "opening", own.Detail).Attr("title", own.Detail).When(own.Detail != ""),
			own.Remedy,
		),
		menuButton(c),
	).ClassIf(own.Over || own.Headline != "", "over")
}

func notices(c *view.Context) *ui.Node {
	speaker := c.Env.Voice
	all := ui.Div("notices")
	for i, n := range speaker.Notices() {
		mend := view.TextButton("link", c.Word(n.Remedy)).OnClick("mend", func() { speaker.Mend(n.Topic) }).Item(i)
		all.Add(ui.Div("notice",
			ui.Div("words", ui.Text("p", "", c.Word(n.Text)), mend.When(n.Mend != nil)),
			c.IconButton("close", "board.dismiss", func() { speaker.Dismiss(n.Topic) }).Item(i),
		).ClassIf(n.Error, "error"))
	}
	return all.When(len(speaker.Notices()) > 0)
}

// tools is the row of the activity's main commands.
func tools(c *view.Context) *ui.Node {
	row := ui.Div("tools").Attr("part", "controls")
	for _, command := range c.Commands {
		if !command.Aside {
			row.Add(c.CommandButton("tool", command))
		}
	}
	return row.When(slices.ContainsFunc(c.Commands, func(command activity.Command) bool { return !command.Aside }))
}

// MoveField selects the field for typed moves.
const MoveField = ".entry input"

// entry is the field for typed moves, with the moves that fit what is in it.
func entry(c *view.Context, e *shell.Entry) *ui.Node {
	const most = 8
	if c.Scene.Mover == nil {
		return nil
	}
	moves, refused := e.Completions(c.Scene), !e.Refusal.Empty()
	list := ui.Div("completions").Attr("id", "completions")
	for i, san := range moves[:min(len(moves), most)] {
		list.Add(view.TextButton("", c.Spell(san)).Item(i).OnClick("complete", func() {
			c.Page.Focus(MoveField)
			e.Pick(san)
		}))
	}
	return ui.Div("entry",
		c.Field("input", "board.move", e.Text, e.Type).Attr("placeholder", c.Say("board.move-placeholder")).Attr("enterkeyhint", "send").
			Attr("aria-describedby", "completions").State("aria-invalid", refused),
		list.Add(ui.Text("p", "problem", c.Word(e.Refusal)).When(refused)),
	)
}

// A step leads from the position shown to another.
type step func(*session.Session) *chess.Node

func first(s *session.Session) *chess.Node    { return s.Game().Root() }
func previous(s *session.Session) *chess.Node { return s.Previous() }
func next(s *session.Session) *chess.Node     { return s.Cursor.Next() }
func last(s *session.Session) *chess.Node     { return s.End() }

func navigation(c *view.Context) *ui.Node {
	if !c.Scene.Browsable {
		return nil
	}
	env, s := c.Env, c.Env.Session()
	button := func(icon, id string, to step) *ui.Node {
		return c.IconButton(icon, id, func() { env.GoTo(to(s)) }).Enabled(to(s) != nil && to(s) != s.Shown())
	}
	return ui.Div("navigation",
		c.CommandIcon(env.FlipCommand()),
		button("first", "board.first", first),
		button("previous", "board.previous", previous),
		button("next", "board.next", next),
		button("last", "board.last", last).ClassIf(c.Scene.Live && !s.AtEnd(), "beckon"),
	).Attr("part", "controls")
}
