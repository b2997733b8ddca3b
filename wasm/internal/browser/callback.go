//go:build js && wasm

// Package browser holds thin adapters from the browser's APIs to Go: timers,
// workers, storage, sound, the clipboard and files.
package browser

import (
	"errors"
	"syscall/js"
)

// Listen handles events on target, in the capturing phase so that those which
// do not bubble arrive too, until release is called.
func Listen(target js.Value, kind string, handle func(event js.Value)) (release func()) {
	f := callback(handle)
	target.Call("addEventListener", kind, f, true)
	return func() {
		target.Call("removeEventListener", kind, f, true)
		f.Release()
	}
}

// WatchSize calls f before element is next painted, and whenever its size changes.
func WatchSize(element js.Value, f func()) (release func()) {
	resized := callback(func(js.Value) { f() })
	observer := js.Global().Get("ResizeObserver").New(resized)
	observer.Call("observe", element)
	return func() {
		observer.Call("disconnect")
		resized.Release()
	}
}

// Soon calls f once the present task has ended, before the next paint.
func Soon(f func()) {
	Await(js.Global().Get("Promise").Call("resolve"), func(js.Value, error) { f() })
}

func callback(handle func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(append(args, js.Undefined())[0])
		return nil
	})
}

// Await calls done when promise settles.
func Await(promise js.Value, done func(js.Value, error)) {
	var fulfilled, rejected js.Func
	finish := func(value js.Value, err error) {
		fulfilled.Release()
		rejected.Release()
		done(value, err)
	}
	fulfilled = callback(func(value js.Value) { finish(value, nil) })
	rejected = callback(func(reason js.Value) { finish(js.Undefined(), errors.New(Text(reason))) })
	promise.Call("then", fulfilled, rejected)
}

// Try returns what a JavaScript call in f throws.
func Try(f func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = thrown
		default:
			panic(thrown)
		}
	}()
	f()
	return nil
}

// Text is JavaScript's String(value).
func Text(value js.Value) string { return js.Global().Call("String", value).String() }

// Window reads a property of window whose getter may throw. Try catches what a call throws, but not what a getter does.
func Window(name string) js.Value {
	return js.Global().Get("Reflect").Call("get", js.Global().Get("window"), name)
}
