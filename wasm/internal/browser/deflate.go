//go:build js && wasm

package browser

import (
	"errors"
	"math"
	"syscall/js"
)

var errTooLarge = errors.New("the data is too large once it is inflated")

// Deflate compresses data, with no header.
func (*Platform) Deflate(data string, done func(string, error)) {
	pipe("CompressionStream", data, math.MaxInt32, done)
}

// Inflate is the inverse of Deflate. It gives up on more than limit bytes.
func (*Platform) Inflate(data string, limit int, done func(string, error)) {
	pipe("DecompressionStream", data, limit, done)
}

func pipe(transform, data string, limit int, done func(string, error)) {
	stream := js.Global().Get("Blob").New([]any{ToArray([]byte(data))}).Call("stream")
	reader := stream.Call("pipeThrough", js.Global().Get(transform).New("deflate-raw")).Call("getReader")
	var whole []byte
	var take func(js.Value, error)
	take = func(read js.Value, err error) {
		switch {
		case err != nil || read.Get("done").Bool():
			done(string(whole), err)
		case len(whole)+read.Get("value").Length() > limit:
			Await(reader.Call("cancel"), func(js.Value, error) { done("", errTooLarge) })
		default:
			whole = append(whole, FromArray(read.Get("value"))...)
			Await(reader.Call("read"), take)
		}
	}
	Await(reader.Call("read"), take)
}
