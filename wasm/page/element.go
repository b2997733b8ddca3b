//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/app"
	"github.com/tabiya/tabiya/wasm/internal/browser"
	"github.com/tabiya/tabiya/wasm/internal/link"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// element joins one <tabiya-board> to its app and its view.
type element struct {
	host     js.Value // the loader's side of the element
	app      *app.App
	view     *view.Root
	releases []func()
}

// mount brings an element to life, and returns the loader's handle on it.
func mount(page *app.Page, platform *browser.Platform, host js.Value) map[string]any {
	e := &element{host: host}
	e.app = page.New(e, stringMap(host.Get("attributes")), host.Get("text").String(), host.Get("snapshot").String(), func() {
		browser.Soon(func() { host.Call("ready") })
	})
	e.watchVisibility()
	if e.app.Options.Standalone {
		e.followLink(js.Undefined())
		e.releases = append(e.releases, browser.Listen(js.Global().Get("window"), "hashchange", e.followLink))
	}
	e.view = view.Mount(e.app, platform, host.Get("root"))

	return map[string]any{
		"get":       e.method(func(args []js.Value) any { return e.get(args[0].String()) }),
		"call":      e.action(func(args []js.Value) { e.call(args[0].String(), args[1], promise{args[2], args[3]}) }),
		"setMarkup": e.action(func(args []js.Value) { e.app.Configure(stringMap(args[0]), args[1].String()) }),
		"dispose":   e.method(e.dispose),
	}
}

func (e *element) method(body func(args []js.Value) any) js.Func {
	f := js.FuncOf(func(_ js.Value, args []js.Value) any { return body(args) })
	e.releases = append(e.releases, f.Release)
	return f
}

func (e *element) action(body func(args []js.Value)) js.Func {
	return e.method(func(args []js.Value) any {
		e.app.Do(func() { body(args) })
		return nil
	})
}

func (e *element) dispose([]js.Value) any {
	e.app.Close()
	e.view.Close()
	for _, release := range e.releases {
		release()
	}
	return nil
}

func (e *element) watchVisibility() {
	document := js.Global().Get("document")
	update := func(js.Value) { e.app.Do(func() { e.app.SetHidden(document.Get("hidden").Bool()) }) }
	e.releases = append(e.releases, browser.Listen(document, "visibilitychange", update))
	update(js.Undefined())
}

// followLink opens the game in the address, then takes it out of the address
// so that a reload brings back the game as it has become.
func (e *element) followLink(js.Value) {
	location := js.Global().Get("location")
	if fragment := location.Get("hash").String(); link.Is(fragment) {
		e.app.Do(func() { e.app.OpenLink(fragment) })
		js.Global().Get("history").Call("replaceState", nil, "", location.Get("pathname").String()+location.Get("search").String())
	}
}

func stringMap(object js.Value) map[string]string {
	values := map[string]string{}
	names := js.Global().Get("Object").Call("keys", object)
	for i := range names.Length() {
		name := names.Index(i).String()
		values[name] = object.Get(name).String()
	}
	return values
}

func (e *element) Changed() {
	if e.view != nil {
		e.view.Redraw()
	}
}

func (e *element) Moved(move app.Played) { e.host.Call("emit", "tabiya-move", playedObject(move)) }

func (e *element) Ended(outcome chess.Outcome) {
	e.host.Call("emit", "tabiya-gameover", outcomeObject(outcome))
}

func (e *element) Failed(message string) {
	e.host.Call("emit", "tabiya-error", map[string]any{"message": message})
}

func (e *element) Remember(snapshot string) { e.host.Call("remember", snapshot) }
