//go:build js && wasm

package browser

import (
	"strings"
	"syscall/js"

	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/catalog"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// Unpack gives the chess files in a zip or gzip archive, one after another.
func (p *Platform) Unpack(archive []byte, done func([]byte, error)) {
	Await(p.Loader.Call("unpack", ToArray(archive), pgn.MaxInput), func(result js.Value, err error) {
		if err != nil {
			done(nil, catalog.ArchiveError(strings.TrimPrefix(err.Error(), "Error: ")))
			return
		}
		done(Bytes(result))
	})
}

// Decode turns text in any encoding that TextDecoder knows into UTF-8.
func (*Platform) Decode(text []byte, encoding string) ([]byte, error) {
	var decoder js.Value
	if Try(func() { decoder = js.Global().Get("TextDecoder").New(encoding) }) != nil {
		return nil, msg.NewError("open.unknown-encoding", "name", encoding)
	}
	return Bytes(decoder.Call("decode", ToArray(text)))
}
