//go:build js && wasm

package view

import (
	"github.com/tabiya/tabiya/wasm/internal/app"
)

func (r *Root) panel() *node {
	a := r.app
	panel := div("panel", r.statusLine(), r.notice(), r.tools(), r.resume()).attr("part", "panel")
	switch {
	case a.Editor != nil:
		return panel.add(r.editorForm())
	case a.Drill != nil:
		return panel.add(r.drillLine(), r.entry())
	}
	return panel.add(div("body", r.liveEngine(), r.review(), r.moves()), r.entry(), r.navigation())
}

func (r *Root) statusLine() *node {
	a := r.app
	detail := a.Opening()
	if d := a.Drill; d != nil && d.Mistakes != nil {
		detail = "Mistake " + outOf(d.Index+1, len(d.Mistakes))
	}
	return div("status",
		div("words", text("p", "state", a.Status()), text("p", "opening", detail).attr("title", detail).when(detail != "")),
		r.iconButton("menu", "Menu", r.showing(app.MenuDialog)).attr("aria-haspopup", "dialog"),
	).classIf(a.Mode == app.Play && a.Outcome().Over(), "over")
}

// showing is the action that opens a dialog.
func (r *Root) showing(dialog app.Dialog) func() { return func() { r.app.Show(dialog) } }

func (r *Root) notice() *node {
	a := r.app
	if a.Notice.Text == "" {
		return nil
	}
	return div("notice",
		div("words", text("p", "", a.Notice.Text), r.button("link", "", a.Notice.Remedy, a.Remedy).when(a.Notice.Remedy != "")),
		r.iconButton("close", "Dismiss", a.Dismiss),
	).classIf(a.Notice.Error, "error")
}

func (r *Root) resume() *node {
	a := r.app
	return r.button("link resume", "play", "Back to your game", a.Resume).when(a.CanResume() && a.Mode != app.Viewer && a.Drill == nil)
}

// tools is the row of a mode's main actions.
func (r *Root) tools() *node {
	var buttons []*node
	switch a := r.app; a.Mode {
	case app.Play:
		buttons = r.playTools()
	case app.Analysis:
		buttons = r.analysisTools()
	case app.Puzzle:
		buttons = r.drillTools()
	case app.Edit:
		buttons = r.editorTools()
	default:
		return nil
	}
	return div("tools", buttons...).attr("part", "controls")
}

func (r *Root) playTools() []*node {
	a := r.app
	newGame := r.button("tool", "plus", "New game", r.offerNewGame)
	takeBack := r.button("tool", "undo", "Take back", a.Undo).enabled(a.CanUndo())
	switch {
	case !a.Playing():
		return []*node{newGame, takeBack,
			r.button("tool", "retry", "Rematch", a.Rematch),
			r.button("tool main", "review", "Review", a.StartReview),
		}
	case a.Pairing().Watching() || a.Paused():
		return []*node{newGame, takeBack, r.button("tool main", pick(a.Paused(), "play", "pause"), pick(a.Paused(), "Resume", "Pause"), a.TogglePause)}
	}
	return []*node{newGame, takeBack,
		r.button("tool", "hint", "Hint", a.Hint).enabled(a.CanHint()),
		r.button("tool", "draw", pick(a.CanClaim(), "Claim draw", "Offer draw"), a.Draw),
		r.button("tool", "flag", "Resign", r.showing(app.ResignDialog)),
	}
}

func (r *Root) navigation() *node {
	a := r.app
	shown := a.Node()
	return div("navigation",
		r.iconButton("flip", "Flip board", a.Flip),
		r.iconButton("first", "First move", a.First).enabled(shown.Parent() != nil),
		r.iconButton("previous", "Previous move", a.Back).enabled(shown.Parent() != nil),
		r.iconButton("next", "Next move", a.Forward).enabled(shown.Next() != nil),
		r.iconButton("last", "Last move", a.Last).enabled(!a.AtEnd()).classIf(a.Playing() && !a.AtEnd(), "beckon"),
	).attr("part", "controls")
}
