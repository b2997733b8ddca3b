//go:build js && wasm

package dom

import (
	"syscall/js"

	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/frame"
)

// Elements are reused from one render to the next, and the layout shifts, so a
// control can turn into another under the focus or the pointer. What a person
// aimed at the first must never reach the second.

// identity tells a control from the others, as the selector that finds it. It is empty for anything else.
func identity(control js.Value) string {
	if !control.Truthy() || data(control, "on") == "" {
		return ""
	}
	selector := `[data-on="` + data(control, "on") + `"]`
	if index := data(control, "index"); index != "" {
		selector += `[data-index="` + index + `"]`
	}
	return selector
}

// keepFocus comes after a render. If the element with the focus has become another
// control, the focus follows the one that it was on, or else lets go.
func keepFocus(p *page, element js.Value, control string) {
	if control != "" && element.Equal(p.focused()) && identity(element) != control {
		element.Call("blur")
		p.Focus(control)
	}
}

// land puts a focus that has lost its control where the person is likely to go on. That is
// seldom another button, which a key that is still held down would press.
func (e *effects) land() {
	scene := e.shell.Env.Scene()
	landings := []string{frame.Modal + "[open] button", "[" + view.Landing + "]"}
	// Where there is a game to step through, the arrow keys are for that.
	if scene.Mover != nil && !scene.Browsable {
		landings = append(landings, `.square[tabindex="0"]`)
	}
	for _, selector := range append(landings, ".state", ".page", ".app") {
		if element := e.page.find(selector); element.Truthy() {
			element.Call("focus", map[string]any{"preventScroll": true})
		}
		if e.page.focused().Truthy() {
			return
		}
	}
}

// aim remembers the control that the pointer went down on. In a double click, that is the first time.
type aim struct{ control string }

func controlUnder(event js.Value) string {
	if label := within(event, "label"); label.Truthy() {
		return identity(label.Get("control"))
	}
	return identity(within(event, "[data-on]"))
}

func (a *aim) down(event js.Value) {
	if event.Get("detail").Int() <= 1 {
		a.control = controlUnder(event)
	}
}

// strays reports whether a click has landed on a control that it was not aimed at.
// One made by a key or a script has no count, and needs no aim.
func (a *aim) strays(click js.Value) bool {
	control := controlUnder(click)
	if click.Get("detail").Truthy() && click.Get("detail").Int() > 1 && within(click, "[data-once]").Truthy() {
		return true // it now leads on from somewhere else
	}
	return click.Get("isTrusted").Bool() && click.Get("detail").Truthy() && control != "" && a.control != "" && control != a.control
}
