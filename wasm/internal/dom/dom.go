//go:build js && wasm

// Package dom puts a frame on the page. It turns the browser's events into the
// frame's, and puts right after each render what a tree cannot express: the
// focus, the modal dialogs and the move list's scroll.
package dom

import (
	"strings"
	"syscall/js"

	"github.com/tabiya/tabiya/wasm/internal/browser"
	"github.com/tabiya/tabiya/wasm/internal/shell"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/frame"
)

// A Board is one element's shadow root, drawn and listened to.
type Board struct {
	shell   *shell.Shell
	frame   *frame.Frame
	page    *page
	root    *ui.Root
	pointer pointer
	effects effects
	aim     aim
}

// Mount draws s in place of placeholder, a div.
func Mount(s *shell.Shell, program *frame.Program, platform *browser.Platform, placeholder js.Value) *Board {
	b := &Board{shell: s, page: &page{frame: placeholder.Get("parentNode"), platform: platform, do: s.Do}}
	b.frame = frame.New(s, program, b.page)
	b.pointer = newPointer(s, b.page, &b.frame.Keyboard, b.redraw)
	b.effects = effects{shell: s, page: b.page, keyboard: &b.frame.Keyboard}

	b.pointer.listen()
	b.page.listen(b.page.frame, "mousedown", b.aim.down)
	b.page.listen(b.page.frame, "click", b.dispatch("[data-on]:not(input, textarea, select)"))
	b.page.listen(b.page.frame, "input", b.dispatch("[data-on]"))
	b.page.listen(b.page.frame, "keypress", b.submit)
	b.page.listen(b.page.frame, "close", b.effects.dialogClosed)
	// The whole page belongs to a standalone board; a guest has only itself.
	surface := b.page.frame
	if s.Env.Options.Standalone {
		surface = js.Global().Get("document")
	}
	b.page.listen(surface, "keydown", b.keyDown)
	for _, kind := range [...]string{"keydown", "keypress", "keyup"} {
		b.page.listen(b.page.frame, kind, keepTyping)
	}
	listenForGames(s, b.page, surface)
	b.root = ui.Mount(placeholder, b)
	return b
}

// Changed follows every action.
func (b *Board) Changed() {
	b.frame.Follow()
	b.redraw()
}

func (b *Board) redraw() { b.root.Redraw() }

// Close releases the listeners and empties the tree.
func (b *Board) Close() {
	b.effects.close()
	b.page.close()
	b.root.Close()
}

// boardFirst reports whether a hand has just changed the position, and is waiting for the
// board. The panel costs more to draw than the board does, so it follows a frame later.
func (b *Board) boardFirst() bool {
	return b.pointer.acted && b.shell.Env.Scene().Node != b.effects.node && !b.shell.Env.Bare()
}

// Describe implements ui.Painter.
func (b *Board) Describe() *ui.Node { return b.frame.Describe(b.pointer.touch(), b.boardFirst()) }

// Painting implements ui.Painter.
func (b *Board) Painting(tree *ui.Node) {
	focused, boardFirst := b.page.focused(), b.boardFirst()
	hadFocus, control := focused.Truthy(), identity(focused)
	b.frame.Drawn(tree)
	b.pointer.drawn()
	browser.Soon(func() {
		if b.page.closed {
			return
		}
		keepFocus(b.page, focused, control)
		b.effects.apply(hadFocus, !boardFirst)
		if boardFirst {
			b.page.platform.After(0, b.redraw) // once this frame is out of the way
		}
	})
}

// dispatch gives an event to the control that matches selector.
func (b *Board) dispatch(selector string) func(js.Value) {
	return func(event js.Value) {
		if b.aim.strays(event) {
			event.Call("preventDefault")
			return
		}
		control := within(event, selector)
		if control.Truthy() && !b.pointer.endsGesture(event) {
			b.pointer.acted = event.Get("isTrusted").Bool()
			b.frame.Fire(data(control, "on"), indexOf(control), b.describeEvent(control, event))
		}
	}
}

func (b *Board) describeEvent(control, event js.Value) ui.Event {
	e := ui.Event{Value: control.Get("value").String(), Checked: control.Get("checked").Truthy(), Direct: target(event).Equal(control)}
	e.Along = func() float64 {
		box := control.Call("getBoundingClientRect")
		return (event.Get("clientX").Float() - box.Get("left").Float()) / box.Get("width").Float()
	}
	if files := control.Get("files"); files.Truthy() && files.Length() > 0 {
		file := files.Index(0)
		e.File = func(done func([]byte, error)) { b.page.readFile(file, done) }
		e.FileStart = func(size int, done func([]byte, error)) { b.page.readFile(file.Call("slice", 0, size), done) }
		e.LargeFile = func(done func([]byte, error)) {
			browser.ReadBackup(file, func(data []byte, err error) { b.shell.Do(func() { done(data, err) }) })
		}
		control.Set("value", "") // so that the same file can be chosen again
	}
	return e
}

func (b *Board) keyDown(event js.Value) {
	name := keyName(event)
	if name == "" || b.shell.Env.Dialogs.Current() != nil || b.effects.dialog != nil {
		return
	}
	key := frame.Key{Name: name, Shift: event.Get("shiftKey").Truthy(), Repeat: event.Get("repeat").Truthy(), Square: squareOf(event)}
	switch {
	case within(event, frame.MoveField).Truthy():
		key.In, key.Text = frame.InMoveField, target(event).Get("value").String()
	case within(event, ".completions").Truthy():
		key.In = frame.InCompletions
	case within(event, textFields).Truthy():
		key.In = frame.InOtherField
	}
	if !b.frame.Keyboard.Press(key) {
		return
	}
	event.Call("preventDefault")
	event.Call("stopPropagation")
	if key.In == frame.InMoveField {
		target(event).Set("value", b.shell.Entry.Text) // the next key may come before the next frame
	}
}

// submit has Enter in a dialog's field press its main button, as it would in a form.
func (b *Board) submit(event js.Value) {
	if keyName(event) != "Enter" || !within(event, frame.Modal+" input:not([type=file])").Truthy() {
		return
	}
	if main := b.page.find(frame.Modal + " .buttons > .primary"); main.Truthy() {
		event.Call("preventDefault")
		main.Call("click")
	}
}

const textFields = "input:not([type=checkbox]), textarea, select"

// keepTyping hides from the host page what is typed into a field. The page sees
// only our element as the target, and so would take the letters for its shortcuts.
func keepTyping(event js.Value) {
	name := browser.Text(event.Get("key"))
	if within(event, textFields).Truthy() && name != "Tab" && name != "Escape" && !commanding(event) {
		event.Call("stopPropagation")
	}
}

func commanding(event js.Value) bool {
	return event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy()
}

// keyName is empty for a shortcut that is the browser's.
func keyName(event js.Value) string {
	if !event.Get("key").Truthy() || event.Get("altKey").Truthy() {
		return ""
	}
	name := event.Get("key").String()
	place, lettered := strings.CutPrefix(browser.Text(event.Get("code")), "Key")
	if name[0] > '~' && lettered { // a keyboard with no Latin letters goes by their places
		name = view.Pick(event.Get("shiftKey").Truthy(), place, string(place[0]|0x20))
	}
	if !commanding(event) {
		return name
	}
	switch {
	case name == "z" || name == "Z":
		return view.Pick(event.Get("shiftKey").Truthy(), "Redo", "Undo")
	case (name == "y" || name == "Y") && event.Get("ctrlKey").Truthy():
		return "Redo"
	}
	return ""
}
