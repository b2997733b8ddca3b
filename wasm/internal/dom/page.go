//go:build js && wasm

package dom

import (
	"strconv"
	"syscall/js"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/browser"
)

// page is one board's share of the document. It implements view.Page.
type page struct {
	// frame is the permanent element around the tree. Every listener is on it or
	// above it, since vecty never releases those of nodes that it removes.
	frame    js.Value
	platform *browser.Platform
	do       func(action func())
	releases []func()
	closed   bool
}

func (p *page) listen(on js.Value, kind string, handle func(event js.Value)) {
	p.releases = append(p.releases, browser.Listen(on, kind, handle))
}

func (p *page) close() {
	p.closed = true
	for _, release := range p.releases {
		release()
	}
}

// find returns the first element in the tree that matches selector, or null.
func (p *page) find(selector string) js.Value { return p.frame.Call("querySelector", selector) }

// focused is the element of this board that has the focus, if any has.
func (p *page) focused() js.Value { return p.frame.Call("getRootNode").Get("activeElement") }

// Focus brings a control into sight. The board as a whole, and a dialog that has
// just opened, stay where they are.
func (p *page) Focus(selector string) {
	if element := p.find(selector); element.Truthy() {
		element.Call("focus", map[string]any{"preventScroll": element.Call("matches", ".app, dialog *")})
	}
}

func (p *page) Moment(milliseconds int) (date, timeOfDay string) {
	return p.platform.Moment(milliseconds)
}

func (p *page) Download(name, text string) { p.platform.Download(name, text) }

func (p *page) Copy(text string, done func(copied bool)) {
	browser.Copy(text, func(copied bool) { p.do(func() { done(copied) }) })
}

func (p *page) Send(address string, unable func()) { browser.Send(address, func() { p.do(unable) }) }

func (p *page) Address() string { return browser.Address() }

func (p *page) Bundle() string { return p.platform.Loader.Get("base").String() }

func (p *page) readFile(file js.Value, done func([]byte, error)) {
	browser.ReadFile(file, func(data []byte, err error) { p.do(func() { done(data, err) }) })
}

// target is the element that an event started on, seen through the shadow root.
func target(event js.Value) js.Value { return event.Call("composedPath").Index(0) }

// within returns the nearest element around an event's target that matches selector, or null.
func within(event js.Value, selector string) js.Value {
	if start := target(event); start.Get("closest").Truthy() {
		return start.Call("closest", selector)
	}
	return js.Null()
}

// data is an element's data attribute, or empty. The bundler hides dataset from the program.
func data(element js.Value, name string) string {
	if value := element.Call("getAttribute", "data-"+name); value.Truthy() {
		return value.String()
	}
	return ""
}

// indexOf is what ui.Node.Item gave a control, or else zero.
func indexOf(control js.Value) int {
	index, _ := strconv.Atoi(data(control, "index"))
	return index
}

// squareOf is the square whose element an event started on, or NoSquare.
func squareOf(event js.Value) chess.Square {
	if cell := within(event, "[data-square]"); cell.Truthy() {
		if square, err := chess.ParseSquare(data(cell, "square")); err == nil {
			return square
		}
	}
	return chess.NoSquare
}
