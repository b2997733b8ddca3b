//go:build js && wasm

package browser

import "syscall/js"

// ToArray copies data into a Uint8Array.
func ToArray(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// FromArray copies a Uint8Array.
func FromArray(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
