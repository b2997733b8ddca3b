//go:build js && wasm

package dom

import (
	"syscall/js"

	"github.com/tabiya/tabiya/wasm/internal/view"
)

// followSpotlight brings new words about the board into view together with it.
// It scrolls nothing outside the frame.
func (e *effects) followSpotlight() {
	words, last := e.page.find("["+view.Spotlight+"]"), e.spotlit
	e.spotlit = ""
	if words.Truthy() {
		e.spotlit = words.Call("getAttribute", view.Spotlight).String()
	}
	if e.spotlit == "" || e.spotlit == last {
		return
	}
	app, stage := e.page.find(".app"), e.page.find(".stage")
	for box := words; !box.Equal(app); box = box.Get("parentNode") {
		box.Set("scrollTop", 0)
	}
	if edge(stage, "top") < edge(app, "top") || edge(words, "bottom") > edge(app, "bottom") {
		app.Set("scrollTop", stage.Get("offsetTop"))
	}
}

func edge(element js.Value, side string) float64 {
	return element.Call("getBoundingClientRect").Get(side).Float()
}
