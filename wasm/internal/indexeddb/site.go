//go:build js && wasm

// Package indexeddb is the browser's [library.Site]: IndexedDB for the texts,
// a BroadcastChannel for news, and Web Locks.
package indexeddb

import (
	"strings"
	"syscall/js"

	"github.com/tabiya/tabiya/wasm/internal/browser"
	"github.com/tabiya/tabiya/wasm/internal/library"
)

// A Site is the database, the channel and the locks of one storage key.
type Site struct {
	storageKey, name string
	// database is undefined until it is first used, and after the browser has closed it.
	database js.Value
	channel  js.Value
	releases []func()
}

// Open returns the site of a storage key. It connects when it is first used.
func Open(storageKey string) library.Site {
	name := "tabiya:" + storageKey
	return &Site{storageKey: storageKey, name: name, channel: js.Global().Get("BroadcastChannel").New(name)}
}

func (s *Site) Announce(news string) { s.channel.Call("postMessage", news) }

func (s *Site) Listen(heard func(string)) {
	s.listen(s.channel, "message", func(event js.Value) { heard(browser.Text(event.Get("data"))) })
	s.listen(js.Global().Get("window"), "storage", func(event js.Value) {
		if event.Get("newValue").Truthy() && strings.HasPrefix(browser.Text(event.Get("key")), s.storageKey+":"+library.VersionOnePrefix) {
			heard("")
		}
	})
}

func (s *Site) listen(target js.Value, kind string, handle func(event js.Value)) {
	s.releases = append(s.releases, browser.Listen(target, kind, handle))
}

func (s *Site) Close() {
	s.disconnect()
	s.channel.Call("close")
	for _, release := range s.releases {
		release()
	}
}

// Lock grants every request on a page without HTTPS, which has no locks.
// Revisions still keep its tabs from writing over one another.
func (s *Site) Lock(name string, steal bool, held func(bool)) (release func()) {
	wanted := true
	tell := func(ours bool) {
		if wanted {
			held(ours)
		}
	}
	locks := js.Global().Get("navigator").Get("locks")
	if !locks.Truthy() {
		browser.Soon(func() { tell(true) })
		return func() { wanted = false }
	}

	// A lock is held until the promise that its callback returns is settled.
	holding, letGo := newPromise()
	answered := js.FuncOf(func(_ js.Value, lock []js.Value) any {
		tell(lock[0].Truthy())
		return holding
	})
	options := map[string]any{"steal": steal, "ifAvailable": !steal}
	browser.Await(locks.Call("request", s.name+":"+name, options, answered), func(_ js.Value, err error) {
		answered.Release()
		if err != nil {
			// A lock that is stolen aborts. Any other error means that there are none to be had.
			tell(!strings.HasPrefix(err.Error(), "AbortError"))
		}
	})
	return func() {
		wanted = false
		letGo.Invoke()
	}
}

func newPromise() (promise, resolve js.Value) {
	executor := js.FuncOf(func(_ js.Value, settlers []js.Value) any {
		resolve = settlers[0]
		return nil
	})
	defer executor.Release()
	promise = js.Global().Get("Promise").New(executor)
	return promise, resolve
}

func (s *Site) Persist(ask bool, done func(bool)) {
	manager := js.Global().Get("navigator").Get("storage")
	if !manager.Truthy() { // without HTTPS
		browser.Soon(func() { done(false) })
		return
	}
	method := "persisted"
	if ask {
		method = "persist"
	}
	browser.Await(manager.Call(method), func(granted js.Value, _ error) { done(granted.Truthy()) })
}
