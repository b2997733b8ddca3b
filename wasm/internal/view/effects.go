//go:build js && wasm

package view

import (
	"syscall/js"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/app"
	"github.com/tabiya/tabiya/wasm/internal/browser"
)

// shown is what the DOM was last brought into line with, beyond what vecty can
// express: the modal dialog, the focus and the move list's scroll.
type shown struct {
	dialog    app.Dialog
	promoting bool
	// promoter had the focus when the promotion opened.
	promoter    js.Value
	node        *chess.Node
	orientation chess.Color
	// list is the move list whose size is watched, until releaseList is called.
	list        js.Value
	releaseList func()
}

func (r *Root) beforeRender(boardFirst bool) {
	if r.app.Dialog != r.shown.dialog || r.app.Dialog == app.FileDialog && r.app.Import.File != r.forms.file {
		r.forms.reset(r.app)
	}
	hadFocus := r.focused().Truthy()
	browser.Soon(func() {
		if r.closed {
			return
		}
		r.syncDialog()
		r.syncPromotion(hadFocus)
		r.followFlip()
		if boardFirst {
			r.platform.After(0, r.Redraw) // once this frame is out of the way
		} else {
			r.followMove()
		}
		// A control that goes away must not take the keys with it.
		if hadFocus && !r.focused().Truthy() {
			r.focus(pick(r.shown.dialog == app.NoDialog, ".app", "dialog button"))
		}
	})
}

// focused is the element of this board that has the focus, if any has.
func (r *Root) focused() js.Value { return r.frame.Call("getRootNode").Get("activeElement") }

func (r *Root) focus(selector string) { focus(r.find(selector)) }

// focus brings a control into sight. The board as a whole, and a dialog that
// has just opened, stay where they are.
func focus(element js.Value) {
	if element.Truthy() {
		element.Call("focus", map[string]any{"preventScroll": element.Call("matches", ".app, dialog *")})
	}
}

func (r *Root) syncDialog() {
	dialog := r.find("dialog")
	if r.app.Dialog == r.shown.dialog || !dialog.Truthy() || !dialog.Get("isConnected").Bool() {
		return
	}
	if r.shown.dialog = r.app.Dialog; r.app.Dialog == app.NoDialog {
		dialog.Call("close")
		return
	}
	if !dialog.Get("open").Bool() {
		dialog.Call("showModal")
	}
	dialog.Set("scrollTop", 0)
	r.focus("dialog button")
	r.focus("dialog [data-first]")
}

// dialogClosed hears of the browser closing the dialog, as it does on Escape.
func (r *Root) dialogClosed(event js.Value) {
	if !target(event).Get("open").Truthy() && r.shown.dialog != app.NoDialog {
		r.shown.dialog = app.NoDialog
		r.app.Do(r.app.CloseDialog)
	}
}

// followFlip keeps the focus on its square, which turning the board gives to another cell.
func (r *Root) followFlip() {
	if r.app.Orientation != r.shown.orientation && r.find(".square:focus").Truthy() {
		r.focusCursor()
	}
	r.shown.orientation = r.app.Orientation
}

// followMove keeps the move shown in sight, when it changes and when its list changes size.
func (r *Root) followMove() {
	list := r.find(".moves")
	if !list.Equal(r.shown.list) {
		r.unwatchList()
		if r.shown.list = list; list.Truthy() {
			r.shown.releaseList = browser.WatchSize(list, func() { r.centreMove(list) })
		}
	}
	if r.app.Node() != r.shown.node && list.Truthy() {
		r.centreMove(list)
	}
	r.shown.node = r.app.Node()
}

func (r *Root) unwatchList() {
	if r.shown.list.Truthy() {
		r.shown.releaseList()
	}
	r.shown.list = js.Null()
}

// centreMove scrolls the move list, and nothing around it, to the move shown.
func (r *Root) centreMove(list js.Value) {
	top := 0
	if move := r.find(".moves [aria-current]"); move.Truthy() {
		top = move.Get("offsetTop").Int() - (list.Get("clientHeight").Int()-move.Get("offsetHeight").Int())/2
	}
	list.Set("scrollTop", top)
}

// holdFocus keeps Tab going round the controls inside box.
func (r *Root) holdFocus(box, event js.Value) {
	controls := box.Call("querySelectorAll", "button, input, textarea")
	if controls.Length() == 0 {
		return
	}
	edge, other := controls.Index(controls.Length()-1), controls.Index(0)
	if event.Get("shiftKey").Bool() {
		edge, other = other, edge
	}
	if target(event).Equal(edge) {
		event.Call("preventDefault")
		other.Call("focus")
	}
}
