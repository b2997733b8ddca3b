//go:build js && wasm

package view

import (
	"syscall/js"

	"github.com/tabiya/tabiya/wasm/internal/app"
)

// moveField selects the field for typed moves.
const moveField = ".entry input"

// entry is the field for typed moves, with the moves that fit what is in it.
func (r *Root) entry() *node {
	const most = 8
	a := r.app
	if a.Mode == app.Viewer {
		return nil
	}
	moves := a.Completions()
	moves = moves[:min(len(moves), most)]
	list := div("completions").attr("id", "completions")
	for i, san := range moves {
		list.add(r.onItem(text("button", "", san).attr("type", "button"), "complete", i, func(i int) {
			r.focus(moveField)
			a.Enter(moves[i])
		}))
	}
	refused := a.Entry.Refusal != ""
	return div("entry",
		r.field("input", "Move", a.Entry.Text, a.Type).attr("placeholder", "Type a move").attr("enterkeyhint", "send").
			attr("aria-describedby", "completions").state("aria-invalid", refused),
		list.add(text("p", "problem", a.Entry.Refusal).when(refused)),
	)
}

func (r *Root) entryKey(key string, field js.Value) bool {
	switch key {
	case "Enter":
		r.app.Enter(field.Get("value").String())
	case "Escape":
		if r.app.Entry.Text == "" {
			r.focus(".app")
		}
		r.app.Type("")
	case "ArrowDown", "ArrowUp":
		r.focus(".completions button")
	default:
		return false
	}
	// The next key may come before the next frame.
	field.Set("value", r.app.Entry.Text)
	return true
}

func (r *Root) completionKey(key string) bool {
	if key == "Escape" {
		r.focus(moveField)
		return true
	}
	return r.neighbourKey(key)
}
