//go:build js && wasm

package element

import (
	"syscall/js"

	"github.com/tabiya/tabiya/wasm/internal/shell"
)

// A titleBar gives our own page the board's language, and the name of its place. A host's page keeps its own.
type titleBar struct{ title string }

func (t *titleBar) write(s *shell.Shell) {
	if s.Address() == "" {
		return
	}
	words := s.Env.Words
	title := words.Say("place.title", "place", words.Say("place.name."+s.Address()))
	if title == t.title {
		return
	}
	t.title = title
	document := js.Global().Get("document")
	if root := document.Get("documentElement"); root.Call("hasAttribute", "data-tabiya").Bool() {
		root.Set("lang", words.Language)
		document.Set("title", title)
	}
}
