//go:build js && wasm

package webapi

import (
	"syscall/js"

	"github.com/tabiya/tabiya/wasm/internal/browser"
	"github.com/tabiya/tabiya/wasm/internal/mqtt"
)

type socket struct {
	value    js.Value
	releases []func()
}

// Dial implements mqtt.Platform. An address that the browser refuses outright never opens.
func (*Browser) Dial(address string, opened func(), heard func(string), closed func()) mqtt.Socket {
	s := &socket{}
	if browser.Try(func() { s.value = js.Global().Get("WebSocket").New(address, "mqtt") }) != nil {
		return s
	}
	s.value.Set("binaryType", "arraybuffer")
	s.releases = []func(){
		browser.Listen(s.value, "open", func(js.Value) { opened() }),
		browser.Listen(s.value, "close", func(js.Value) { closed() }),
		browser.Listen(s.value, "message", func(event js.Value) {
			if data := event.Get("data"); data.Type() == js.TypeObject {
				heard(fromBuffer(data))
			}
		}),
	}
	return s
}

func (s *socket) Send(data string) {
	const open = 1
	if s.value.Get("readyState").Int() == open {
		s.value.Call("send", toArray(data))
	}
}

func (s *socket) Close() {
	for _, release := range s.releases {
		release()
	}
	if s.value.Truthy() {
		s.value.Call("close")
	}
}

func toArray(bytes string) js.Value { return browser.ToArray([]byte(bytes)) }

// fromBuffer copies an ArrayBuffer or a Uint8Array. Undefined is empty.
func fromBuffer(buffer js.Value) string {
	return string(browser.FromArray(js.Global().Get("Uint8Array").New(buffer)))
}
