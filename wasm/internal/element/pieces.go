//go:build js && wasm

package element

import (
	"syscall/js"

	"github.com/tabiya/tabiya/wasm/internal/browser"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/speech"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

const piecesTopic voice.Topic = "pieces"

// followPieces has the loader, which holds the art, show the set that is now in use.
func (e *element) followPieces() {
	wanted := e.shell.Env.Pieces()
	if wanted == e.pieces {
		return
	}
	e.pieces = wanted
	browser.Await(e.host.Call("showPieces", wanted), func(_ js.Value, missing error) {
		if wanted != e.pieces {
			return
		}
		e.shell.Do(func() {
			e.shell.Env.Voice.Withdraw(piecesTopic)
			if missing != nil {
				why := msg.New("option.pieces", "file", missing.Error())
				text := msg.New("option.bad", "name", "pieces", "value", speech.Shorten(wanted), "cause", why)
				e.shell.Env.Voice.Post(voice.Notice{Topic: piecesTopic, Text: text, Error: true})
			}
		})
	})
}
