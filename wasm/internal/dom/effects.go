//go:build js && wasm

package dom

import (
	"syscall/js"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/browser"
	"github.com/tabiya/tabiya/wasm/internal/shell"
	"github.com/tabiya/tabiya/wasm/internal/view/frame"
)

const promotion = "dialog.promotion"

// effects is what the DOM was last brought into line with, beyond its tree.
type effects struct {
	shell    *shell.Shell
	page     *page
	keyboard *frame.Keyboard

	activity    activity.Activity
	dialog      activity.Dialog
	node        *chess.Node
	orientation chess.Color
	// promoter had the focus when the promotion opened, and stopCovering is called when that closes.
	promoter     js.Value
	stopCovering func()
	// list is the move list whose size is watched, until releaseList is called.
	list        js.Value
	releaseList func()
	// spotlit is the value of view.Spotlight that was last brought into view.
	spotlit string
}

// apply comes just after a render, which may have left the panel as it was.
func (e *effects) apply(hadFocus, panelDrawn bool) {
	e.syncDialog()
	e.syncPromotion(hadFocus)
	e.followFlip()
	if panelDrawn {
		e.followActivity()
		e.followMove()
		e.followSpotlight()
	}
	// A control that goes away must not take the keys with it.
	if hadFocus && !e.page.focused().Truthy() {
		e.land()
	}
}

// followActivity shows a new game, or another place, from its top.
func (e *effects) followActivity() {
	if current := e.shell.Activity(); current != e.activity {
		e.activity = current
		for _, selector := range [...]string{".app", ".panel", ".page"} {
			if box := e.page.find(selector); box.Truthy() {
				box.Set("scrollTop", 0)
			}
		}
	}
}

func (e *effects) syncDialog() {
	open := e.shell.Env.Dialogs.Current()
	if open == e.dialog || !e.page.frame.Get("isConnected").Bool() {
		return
	}
	element := e.page.find(frame.Modal)
	e.dialog = open
	if open == nil {
		element.Call("close")
		return
	}
	if !element.Get("open").Bool() {
		element.Call("showModal")
	}
	element.Set("scrollTop", 0)
	e.page.Focus(frame.Modal + " button")
	e.page.Focus(frame.Modal + " [data-first]")
}

// dialogClosed hears of the browser closing a dialog, as it does on Escape or a phone's Back.
func (e *effects) dialogClosed(event js.Value) {
	env := &e.shell.Env
	switch {
	case target(event).Get("open").Truthy():
	case within(event, promotion).Truthy():
		e.shell.Do(env.Scene().Hand.Cancel)
	case e.dialog != nil:
		e.dialog = nil
		e.shell.Do(env.Dialogs.Close)
	}
}

// syncPromotion makes the choice of a piece modal. That lifts it out of the
// board, so it is laid back over the board by measure.
func (e *effects) syncPromotion(hadFocus bool) {
	element := e.page.find(promotion)
	switch {
	case element.Truthy() && e.stopCovering == nil && element.Get("isConnected").Bool():
		e.promoter = e.page.focused()
		element.Call("showModal")
		cover(element)
		again := func(js.Value) { cover(element) }
		window := js.Global().Get("window")
		stopResize, stopScroll := browser.Listen(window, "resize", again), browser.Listen(window, "scroll", again)
		e.stopCovering = func() {
			stopResize()
			stopScroll()
		}
	case !element.Truthy() && e.stopCovering != nil:
		e.uncover()
		if hadFocus && e.promoter.Truthy() {
			e.promoter.Call("focus", map[string]any{"preventScroll": true})
		}
	}
}

func (e *effects) uncover() {
	if e.stopCovering != nil {
		e.stopCovering()
		e.stopCovering = nil
	}
}

// cover gives a fixed element the place of its parent.
func cover(element js.Value) {
	box, style := element.Get("parentNode").Call("getBoundingClientRect"), element.Get("style")
	for _, side := range [...]string{"left", "top", "width", "height"} {
		style.Set(side, browser.Text(box.Get(side))+"px")
	}
}

// followFlip keeps the focus on its square, which turning the board gives to another cell.
func (e *effects) followFlip() {
	orientation := e.shell.Env.Orientation()
	if orientation != e.orientation && e.page.find(".square:focus").Truthy() {
		e.keyboard.FocusCursor()
	}
	e.orientation = orientation
}

// followMove keeps the move shown in sight, when it changes and when its list changes size.
func (e *effects) followMove() {
	list, node := e.page.find(".moves"), e.shell.Env.Scene().Node
	if !list.Equal(e.list) {
		e.unwatchList()
		e.list = list
		if list.Truthy() {
			e.releaseList = browser.WatchSize(list, e.centreMove)
		}
	}
	if node != e.node && list.Truthy() {
		e.centreMove()
	}
	e.node = node
}

func (e *effects) unwatchList() {
	if e.list.Truthy() {
		e.releaseList()
	}
	e.list = js.Null()
}

// centreMove scrolls the move list, and nothing around it, to the move shown.
func (e *effects) centreMove() {
	top := 0
	if move := e.page.find(".moves [aria-current]"); move.Truthy() {
		top = move.Get("offsetTop").Int() - (e.list.Get("clientHeight").Int()-move.Get("offsetHeight").Int())/2
	}
	e.list.Set("scrollTop", top)
}

func (e *effects) close() {
	e.unwatchList()
	e.uncover()
}
