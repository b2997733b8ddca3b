//go:build js && wasm

// Package element is the Go side of <tabiya-board>. One instance of a program
// drives every board that the loader gives it; web/src/bridge.d.ts describes what
// passes between them.
package element

import (
	"maps"
	"syscall/js"

	"github.com/tabiya/tabiya/wasm/internal/browser"
	"github.com/tabiya/tabiya/wasm/internal/dom"
	"github.com/tabiya/tabiya/wasm/internal/shell"
	"github.com/tabiya/tabiya/wasm/internal/view/frame"
)

// A Method is one of the element's. It runs as an action, and settles its promise then or later.
type Method func(s *shell.Shell, args js.Value, settle func(value any, err error))

// Run registers a program with the loader, and never returns. It has the
// methods that every program has, and more.
func Run(platform *browser.Platform, program *frame.Program, more map[string]Method) {
	maps.Copy(methods, more)
	platform.Loader.Call("register", js.FuncOf(func(_ js.Value, args []js.Value) any { return mount(platform, program, args[0]) }))
	select {}
}

// element joins one <tabiya-board> to its shell and its view.
type element struct {
	host  js.Value // the loader's side of the element
	shell *shell.Shell
	board *dom.Board
	// address is nil unless the board is the whole page.
	address  *addressBar
	title    titleBar
	releases []func()
	// pieces is the set that the loader was last asked for.
	pieces string
	// begun is set once the board has started, and loading while its markup is on its way.
	begun, loading bool
}

// mount brings an element to life, and returns the loader's handle on it.
func mount(platform *browser.Platform, program *frame.Program, host js.Value) map[string]any {
	e := &element{host: host}
	written := markup(host.Get("attributes"), host.Get("text"))
	e.shell = shell.New(program.ShellProgram(), platform, e, written, host.Get("snapshot").String(), func() {
		browser.Soon(e.begin)
	})
	e.watchVisibility()
	e.followPieces()
	e.board = dom.Mount(e.shell, program, platform, host.Get("root"))

	return map[string]any{
		"get":       e.function(func(args []js.Value) any { return property(e.shell, args[0].String()) }),
		"call":      e.action(e.call),
		"setMarkup": e.action(func(args []js.Value) { e.shell.Configure(markup(args[0], args[1])) }),
		"dispose":   e.function(e.dispose),
	}
}

func (e *element) function(body func(args []js.Value) any) js.Func {
	f := js.FuncOf(func(_ js.Value, args []js.Value) any { return body(args) })
	e.releases = append(e.releases, f.Release)
	return f
}

func (e *element) action(body func(args []js.Value)) js.Func {
	return e.function(func(args []js.Value) any {
		e.shell.Do(func() { body(args) })
		return nil
	})
}

func (e *element) call(args []js.Value) {
	name, resolve, reject := args[0].String(), args[2], args[3]
	method := methods[name]
	if name == "image" {
		method = e.image
	}
	method(e.shell, args[1], func(value any, err error) {
		if err != nil {
			reject.Invoke(err.Error())
		} else {
			resolve.Invoke(value)
		}
	})
}

func (e *element) dispose([]js.Value) any {
	e.shell.Close()
	e.board.Close()
	for _, release := range e.releases {
		release()
	}
	e.releases = nil
	return nil
}

func (e *element) watchVisibility() {
	document := js.Global().Get("document")
	update := func(js.Value) { e.shell.Do(func() { e.shell.SetHidden(document.Get("hidden").Bool()) }) }
	e.releases = append(e.releases, browser.Listen(document, "visibilitychange", update))
	update(js.Undefined())
}

// begin comes once the board has started, and so has a game to set aside for the address's.
func (e *element) begin() {
	ready := func() {
		e.begun, e.loading = true, e.shell.Loading()
		e.tellPosition()
		if e.shell.Env.Friends != nil && e.releases != nil {
			e.releases = append(e.releases, watchInvitations(e.shell))
		}
		e.host.Call("ready")
	}
	if !e.shell.Env.Options.Standalone || e.releases == nil {
		ready()
		return
	}
	var release func()
	e.address, release = watchAddress(e.shell, ready)
	e.releases = append(e.releases, release, watchReleases(e.shell))
}

func markup(attributes, text js.Value) shell.Markup {
	written := shell.Markup{Attributes: map[string]string{}, Text: text.String()}
	names := js.Global().Get("Object").Call("keys", attributes)
	for i := range names.Length() {
		name := names.Index(i).String()
		written.Attributes[name] = attributes.Get(name).String()
	}
	return written
}

func (e *element) Changed() {
	if e.board != nil {
		e.board.Changed()
		e.followPieces()
	}
	if e.address != nil {
		e.address.write()
		e.title.write(e.shell)
	}
	if !e.begun {
		return
	}
	e.tellPosition()
	if e.loading && !e.shell.Loading() {
		e.host.Call("ready")
	}
	e.loading = e.shell.Loading()
}

func (e *element) MoveUp(failed func()) {
	e.host.Call("moveUp", e.action(func([]js.Value) { failed() }))
}

func (e *element) Remember(snapshot string) { e.host.Call("remember", snapshot) }
