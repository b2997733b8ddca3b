//go:build js && wasm

package browser

import (
	"syscall/js"

	"github.com/tabiya/tabiya/wasm/internal/store"
)

// storage names a property of window. Merely reading that may throw.
type storage string

// Storage returns localStorage and sessionStorage.
func (*Platform) Storage() (lasting, tab store.Storage) {
	return storage("localStorage"), storage("sessionStorage")
}

func (s storage) use(f func(area js.Value)) error {
	var area js.Value
	if Try(func() { area = Window(string(s)) }) != nil || !area.Truthy() {
		return store.ErrBlocked
	}
	switch err := Try(func() { f(area) }); {
	case err == nil:
		return nil
	case err.(js.Error).Get("name").String() == "QuotaExceededError": //nolint:errorlint // Try returns no other kind
		return store.ErrFull
	}
	return store.ErrBlocked
}

func (s storage) Get(key string) (value string, found bool) {
	_ = s.use(func(area js.Value) { // blocked storage is empty; Set reports it
		if item := area.Call("getItem", key); !item.IsNull() {
			value, found = item.String(), true
		}
	})
	return value, found
}

func (s storage) Set(key, value string) error {
	return s.use(func(area js.Value) { area.Call("setItem", key, value) })
}

func (s storage) Remove(key string) {
	_ = s.use(func(area js.Value) { area.Call("removeItem", key) })
}

func (s storage) Keys() (keys []string) {
	_ = s.use(func(area js.Value) {
		for i := range area.Length() {
			keys = append(keys, area.Call("key", i).String())
		}
	})
	return keys
}
