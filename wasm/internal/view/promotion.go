//go:build js && wasm

package view

import (
	"strconv"
	"syscall/js"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

// promotion offers the four pieces down the file, from the promotion square.
func (r *Root) promotion() *node {
	a := r.app
	step := a.Input.Promoting
	if step == nil {
		return nil
	}
	column, row := cellOf(step.To, a.Orientation)
	choices := div("choices").classIf(row == 7, "upward").style("--column", strconv.Itoa(column))
	for _, role := range []chess.Role{chess.Queen, chess.Knight, chess.Rook, chess.Bishop} {
		button := plainButton("", piece("piece", chess.NewPiece(a.Input.Side(), role))).named(speech.Capital(role.String()))
		choices.add(r.onItem(button, "promote", int(role), func(role int) { a.Promote(chess.Role(role)) }))
	}
	choices.add(r.iconButton("close", "Cancel promotion", a.Cancel))
	box := div("promotion", choices).role("dialog").attr("aria-modal", "true").named("Promote to")
	return r.on(box, "promotion backdrop", func(_, _ js.Value) { a.Cancel() })
}

func (r *Root) promotionKey(key string) bool {
	switch role := roleOf(key); {
	case key == "Escape":
		r.app.Cancel()
	case chess.Knight <= role && role <= chess.Queen:
		r.app.Promote(role)
	default:
		return r.neighbourKey(key)
	}
	return true
}

func (r *Root) syncPromotion(hadFocus bool) {
	promoting := r.app.Input.Promoting != nil
	switch {
	case promoting && !r.shown.promoting:
		r.shown.promoter = r.focused()
		r.focus(".promotion button")
	case !promoting && r.shown.promoting && hadFocus:
		focus(r.shown.promoter)
	}
	r.shown.promoting = promoting
}
