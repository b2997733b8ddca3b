//go:build js && wasm

// Package view is the vecty component tree of one board. It draws the state of
// package app, and turns clicks, drags and keys into its actions.
package view

import (
	"syscall/js"

	"github.com/hexops/vecty"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/app"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/browser"
)

// Root is the component at the top of an element's shadow root.
type Root struct {
	vecty.Core
	app      *app.App
	platform *browser.Platform
	// frame is the permanent element around the tree. Every listener is on it
	// or above it, since vecty never releases those of nodes that it removes.
	frame    js.Value
	releases []func()
	// handlers holds what each control does, by its data-on attribute.
	handlers map[string]func(control, event js.Value)

	tree   *node // as it was last drawn
	slots  board.Slots
	drag   drag
	cursor chess.Square // the grid's one tab stop
	forms  forms
	shown  shown
	closed bool
}

// Mount draws a in place of placeholder, a div.
func Mount(a *app.App, platform *browser.Platform, placeholder js.Value) *Root {
	r := &Root{
		app: a, platform: platform, frame: placeholder.Get("parentNode"),
		handlers: map[string]func(control, event js.Value){}, cursor: chess.E2, drag: drag{from: chess.NoSquare, landed: chess.NoSquare},
	}
	if a.Orientation == chess.Black {
		r.cursor = chess.E7
	}
	r.listenToControls()
	r.listenToPointer()
	// The whole page belongs to a standalone board; a guest has only itself.
	surface := r.frame
	if a.Options.Standalone {
		surface = js.Global().Get("document")
	}
	r.listen(surface, "keydown", r.keyDown)
	r.listenForGames(surface)
	if err := vecty.RenderIntoNode(placeholder, r); err != nil {
		panic(err)
	}
	return r
}

// Redraw draws the board again at the next frame.
func (r *Root) Redraw() { vecty.Rerender(r) }

// Close releases the listeners and empties the tree, as vecty has no unmount.
func (r *Root) Close() {
	r.closed = true
	r.unwatchList()
	for _, release := range r.releases {
		release()
	}
	r.Redraw()
}

// Copy leaves everything behind, or vecty would keep every past render alive.
func (r *Root) Copy() vecty.Component { return &Root{} }

// Render implements vecty.Component.
func (r *Root) Render() vecty.ComponentOrHTML {
	if r.closed {
		return div("").html()
	}
	a := r.app
	// A hand that has just moved a piece is waiting for the board. The panel
	// costs more to draw than the board does, so it follows a frame later.
	boardFirst := r.drag.acted && a.Node() != r.shown.node && !a.Options.Bare
	r.drag.acted = false
	r.beforeRender(boardFirst)
	// The layout could ask :has(.review), but Firefox misses it when that changes.
	tree := div("app "+string(a.Mode)).classIf(r.showsReview(), "reviewed").attr("tabindex", "-1").
		attr("data-theme", a.Theme()).attr("data-board", a.Settings.Board)
	switch {
	case a.Options.Bare:
		tree.add(nil, nil, r.stage(), nil, r.notice())
	case boardFirst:
		last := r.tree.children
		tree.add(last[0], last[1], r.stage(), last[3], last[4])
	default:
		tree.add(r.masthead(), r.playerBar(a.Orientation.Other(), "top"), r.stage(), r.playerBar(a.Orientation, "bottom"), r.panel())
	}
	tree.add(r.dialog(), r.announcement(true)).compare(r.tree)
	r.tree = tree
	return tree.html()
}

// announcement is a live region, which is empty unless the latest speech is due in it.
func (r *Root) announcement(due bool) *node {
	speech := &r.app.Speech
	speech.Heard()
	// A live region speaks only when it changes, so a repeat needs a difference.
	return text("div", "unseen", pick(due, speech.Text+pick(speech.Count%2 == 0, "", "\u00a0"), "")).
		role("status").attr("aria-live", "polite").attr("aria-atomic", "true")
}

func (r *Root) listen(target js.Value, kind string, handle func(event js.Value)) {
	r.releases = append(r.releases, browser.Listen(target, kind, handle))
}

// find returns the first element in the tree that matches selector, or null.
func (r *Root) find(selector string) js.Value { return r.frame.Call("querySelector", selector) }

// target is the element that an event started on, seen through the shadow root.
func target(event js.Value) js.Value { return event.Call("composedPath").Index(0) }

// within returns the nearest element around an event's target that matches
// selector, or null.
func within(event js.Value, selector string) js.Value {
	if start := target(event); start.Get("closest").Truthy() {
		return start.Call("closest", selector)
	}
	return js.Null()
}
