//go:build js && wasm

package indexeddb

import (
	"slices"
	"syscall/js"

	"github.com/tabiya/tabiya/wasm/internal/browser"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// The database has one object store, of texts under texts. All that may change
// between releases is in those, so its version stays at 1.
const objectStore = "texts"

func (s *Site) Get(keys []string, done func([]string, error)) {
	var requests []js.Value
	s.transact("readonly", func(store js.Value) { requests = getEach(store, keys) }, func(err error) {
		if err != nil {
			done(nil, err)
			return
		}
		done(results(requests), nil)
	})
}

func (s *Site) Scan(prefix string, done func(keys, texts []string, err error)) {
	var keys, values js.Value
	s.transact("readonly", func(store js.Value) {
		within := js.Global().Get("IDBKeyRange").Call("bound", prefix, prefix+"\uffff")
		keys, values = store.Call("getAllKeys", within), store.Call("getAll", within)
	}, func(err error) {
		if err != nil {
			done(nil, nil, err)
			return
		}
		done(texts(keys.Get("result")), texts(values.Get("result")), nil)
	})
}

func (s *Site) Update(keys []string, change func([]string), done func(error)) {
	var refused error
	release := func() {}
	s.transact("readwrite", func(store js.Value) {
		if len(keys) == 0 {
			return
		}
		// Requests succeed in order, and a transaction stays open while one's handler runs.
		requests := getEach(store, keys)
		release = browser.Listen(requests[len(requests)-1], "success", func(js.Value) {
			before := results(requests)
			after := slices.Clone(before)
			change(after)
			if refused = browser.Try(func() { write(store, keys, before, after) }); refused != nil {
				_ = browser.Try(func() { store.Get("transaction").Call("abort") }) // it may have been aborted already
			}
		})
	}, func(err error) {
		release()
		if thrown, ok := refused.(js.Error); ok { //nolint:errorlint // Try does not wrap it
			err = failure(thrown.Value)
		}
		done(err)
	})
}

func write(store js.Value, keys, before, after []string) {
	for i, key := range keys {
		switch after[i] {
		case before[i]:
		case "":
			store.Call("delete", key)
		default:
			store.Call("put", after[i], key)
		}
	}
}

func getEach(store js.Value, keys []string) []js.Value {
	requests := make([]js.Value, len(keys))
	for i, key := range keys {
		requests[i] = store.Call("get", key)
	}
	return requests
}

func results(requests []js.Value) []string {
	all := make([]string, len(requests))
	for i, request := range requests {
		if result := request.Get("result"); !result.IsUndefined() {
			all[i] = result.String()
		}
	}
	return all
}

func texts(array js.Value) []string {
	all := make([]string, array.Length())
	for i := range all {
		all[i] = array.Index(i).String()
	}
	return all
}

// transact lets use make the requests of one transaction, and calls done when that has ended.
func (s *Site) transact(mode string, use func(store js.Value), done func(error)) {
	s.connect(func(err error) {
		var transaction js.Value
		// The journal's copy is removed on completion, so that must mean on the disk.
		durable := map[string]any{"durability": "strict"}
		if err == nil && browser.Try(func() { transaction = s.database.Call("transaction", objectStore, mode, durable) }) != nil {
			s.disconnect()
			err = store.ErrBlocked
		}
		if err != nil {
			browser.Soon(func() { done(err) })
			return
		}
		use(transaction.Call("objectStore", objectStore))
		await(transaction, "complete", "abort", done)
	})
}

func (s *Site) connect(done func(error)) {
	if s.database.Truthy() {
		done(nil)
		return
	}
	var request js.Value
	if browser.Try(func() { request = browser.Window("indexedDB").Call("open", s.name, 1) }) != nil {
		done(store.ErrBlocked)
		return
	}
	release := browser.Listen(request, "upgradeneeded", func(js.Value) { request.Get("result").Call("createObjectStore", objectStore) })
	await(request, "success", "error", func(err error) {
		release()
		if err == nil {
			// The person may clear the site's data, or a later release upgrade it.
			s.database = request.Get("result")
			s.listen(s.database, "versionchange", func(js.Value) { s.disconnect() })
			s.listen(s.database, "close", func(js.Value) { s.disconnect() })
		}
		done(err)
	})
}

func (s *Site) disconnect() {
	if s.database.Truthy() {
		s.database.Call("close")
		s.database = js.Undefined()
	}
}

// await calls done at the first of two events on a request or a transaction.
func await(target js.Value, success, failed string, done func(error)) {
	var releases [2]func()
	for i, kind := range [...]string{success, failed} {
		releases[i] = browser.Listen(target, kind, func(event js.Value) {
			releases[0]()
			releases[1]()
			if kind == success {
				done(nil)
				return
			}
			event.Call("preventDefault") // or Firefox reports it to the host page
			done(failure(target.Get("error")))
		})
	}
}

func failure(exception js.Value) error {
	if exception.Truthy() && exception.Get("name").String() == "QuotaExceededError" {
		return store.ErrFull
	}
	return store.ErrBlocked
}
