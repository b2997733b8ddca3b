//go:build js && wasm

package view

import (
	"strings"
	"syscall/js"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/app"
)

// keyHelp is what the list of keys shows.
var keyHelp = [...][2]string{
	{"← →", "Step through the moves"},
	{"↑ ↓ Home End", "Go to the start or the end"},
	{"Shift+↑ Shift+↓", "Change variation"},
	{"f", "Flip the board"},
	{"m", "Type a move"},
	{"g", "Go to the board"},
	{"l", "Say the last move"},
	{"c", "Say the clocks"},
	{"p", "Say where the pieces are"},
	{"s", "Say the state of the game"},
	{"x", "Show the threat, in analysis"},
	{"?", "List the keys"},
	{"Arrows", "On the board: move from square to square"},
	{"Enter Space", "On the board: pick up or put down"},
	{"Escape", "Put the piece back, or drop the premoves"},
	{"K Q R B N P", "In the editor: place a piece, white with Shift"},
	{"Delete", "In the editor: remove a piece"},
}

func (r *Root) keyDown(event js.Value) {
	if !event.Get("key").Truthy() || event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool() || event.Get("altKey").Bool() {
		return
	}
	key := event.Get("key").String()
	if box := within(event, "dialog, .promotion"); box.Truthy() && key == "Tab" {
		r.holdFocus(box, event)
		return
	}
	if r.app.Dialog != app.NoDialog || r.shown.dialog != app.NoDialog {
		return
	}
	taken := false
	r.app.Do(func() {
		switch square := squareOf(event); {
		case r.app.Input.Promoting != nil:
			// The Enter that opened the choice must not, by being held down, make it.
			taken = event.Get("repeat").Truthy() || r.promotionKey(key)
		case within(event, moveField).Truthy():
			taken = r.entryKey(key, target(event))
		case within(event, ".completions").Truthy():
			taken = r.completionKey(key)
		case within(event, "input:not([type=checkbox]), textarea").Truthy():
		case square != chess.NoSquare && r.gridKey(key, square):
			taken = true
		default:
			taken = r.stepKey(key, event.Get("shiftKey").Bool()) || r.letterKey(key)
		}
	})
	if taken {
		event.Call("preventDefault")
		event.Call("stopPropagation")
	}
}

// roleOf reads a piece's letter in either case.
func roleOf(key string) chess.Role {
	if len(key) != 1 {
		return chess.NoRole
	}
	return chess.Role(1 + strings.IndexByte("pnbrqk", key[0]|0x20))
}

// neighbourKey moves the focus along a row of buttons.
func (r *Root) neighbourKey(key string) bool {
	switch key {
	case "ArrowDown", "ArrowRight":
		r.focus("button:focus + button")
	case "ArrowUp", "ArrowLeft":
		r.focus("button:has(+ :focus)")
	default:
		return false
	}
	return true
}

func (r *Root) gridKey(key string, square chess.Square) bool {
	a := r.app
	column, row := cellOf(square, a.Orientation)
	switch role := roleOf(key); {
	case key == "ArrowLeft":
		column--
	case key == "ArrowRight":
		column++
	case key == "ArrowUp":
		row--
	case key == "ArrowDown":
		row++
	case key == "Home":
		column = 0
	case key == "End":
		column = 7
	case key == "Enter" || key == " ":
		a.Press(square)
	case a.Editor != nil && (key == "Delete" || key == "Backspace"):
		a.Place(square, chess.NoPiece)
	case a.Editor != nil && role != chess.NoRole:
		a.Place(square, chess.NewPiece(chess.Color(oneIf(key[0] >= 'a')), role))
	default:
		return false
	}
	r.cursor = squareAt(min(max(column, 0), 7), min(max(row, 0), 7), a.Orientation)
	r.focusCursor()
	return true
}

func (r *Root) focusCursor() { r.focus(`[data-square="` + r.cursor.String() + `"]`) }

func (r *Root) stepKey(key string, shift bool) bool {
	switch a := r.app; {
	case key == "Escape" && (a.Selected() != chess.NoSquare || len(a.Input.Premoves) > 0):
		a.Cancel()
		a.Say("Cancelled.")
	case a.Editor != nil || a.Drill != nil:
		return false
	case key == "ArrowLeft":
		a.Back()
	case key == "ArrowRight":
		a.Forward()
	case key == "ArrowUp" && shift:
		a.Sidestep(-1)
	case key == "ArrowDown" && shift:
		a.Sidestep(1)
	case key == "ArrowUp" || key == "Home":
		a.First()
	case key == "ArrowDown" || key == "End":
		a.Last()
	default:
		return false
	}
	return true
}

func (r *Root) letterKey(key string) bool {
	switch a := r.app; key {
	case "f":
		a.Flip()
	case "m":
		r.focus(moveField)
	case "g":
		r.focusCursor()
	case "l":
		a.SayLastMove()
	case "c":
		a.SayClocks()
	case "p":
		a.SayPieces()
	case "s":
		a.Say(a.Status())
	case "x":
		a.ToggleThreat()
	case "?":
		a.Show(app.KeysDialog)
	default:
		return false
	}
	return true
}

func keyList() *node {
	list := el("dl", "keys")
	for _, help := range keyHelp {
		keys := el("dt", "")
		for key := range strings.SplitSeq(help[0], " ") {
			keys.add(text("kbd", "", key))
		}
		list.add(keys, text("dd", "", help[1]))
	}
	return list
}
