//go:build js && wasm

package browser

import (
	"syscall/js"

	"github.com/tabiya/tabiya/wasm/internal/network"
)

// Stream implements network.Network.
func (*Platform) Stream(address string, part func([]byte), done func(network.Reply)) (abort func()) {
	const ok = 200
	controller := js.Global().Get("AbortController").New()
	signal := controller.Get("signal")
	await := func(promise js.Value, then func(js.Value, error)) {
		Await(promise, func(value js.Value, err error) {
			if !signal.Get("aborted").Bool() {
				then(value, err)
			}
		})
	}
	var read func(reader js.Value)
	read = func(reader js.Value) {
		await(reader.Call("read"), func(chunk js.Value, err error) {
			if err != nil || chunk.Get("done").Bool() {
				done(network.Reply{Status: ok, Cut: err != nil})
				return
			}
			part(FromArray(chunk.Get("value")))
			read(reader)
		})
	}
	// No header is added, so the host is not asked for leave first.
	options := map[string]any{"signal": signal, "credentials": "omit", "referrerPolicy": "no-referrer", "cache": "no-store"}
	await(js.Global().Call("fetch", address, options), func(response js.Value, err error) {
		switch {
		case err != nil:
			done(network.Reply{Offline: !js.Global().Get("navigator").Get("onLine").Bool()})
		case response.Get("status").Int() != ok:
			done(network.Reply{Status: response.Get("status").Int()})
		default:
			read(response.Get("body").Call("getReader"))
		}
	})
	return func() { controller.Call("abort") }
}

// Strings implements network.Network.
func (*Platform) Strings(json []byte, field string) (list []string, found bool) {
	var object js.Value
	if Try(func() { object = js.Global().Get("JSON").Call("parse", string(json)) }) != nil || object.Type() != js.TypeObject {
		return nil, false
	}
	array := object.Get(field)
	if !js.Global().Get("Array").Call("isArray", array).Bool() {
		return nil, false
	}
	for i := range array.Length() {
		list = append(list, Text(array.Index(i)))
	}
	return list, true
}
