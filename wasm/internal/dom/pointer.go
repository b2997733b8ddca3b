//go:build js && wasm

package dom

import (
	"math"
	"syscall/js"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/board"
	"github.com/tabiya/tabiya/wasm/internal/shell"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/frame"
)

const (
	// dragThreshold is how many pixels a press may wander and still be a click.
	dragThreshold = 4
	// clickDelay is the most milliseconds by which a click follows a release.
	clickDelay = 500
)

type gesture uint8

const (
	idle      gesture = iota
	carrying          // a piece from the board
	stamping          // a new piece from a palette
	sketching         // an arrow or a circle
	tapping           // a finger that may yet scroll the page
)

// A pointer turns presses, drags and releases into the moves of the scene's hand.
type pointer struct {
	shell    *shell.Shell
	page     *page
	keyboard *frame.Keyboard
	redraw   func()
	drag
}

// drag is what one pointer is doing between going down and coming up.
type drag struct {
	gesture    gesture
	id         int
	x, y       float64 // where it went down
	released   float64 // when it came up
	from, over chess.Square
	moved      bool
	// again is set when the piece was already selected, so a click lets it go.
	again bool
	stamp chess.Piece
	brush chess.Brush

	// landed is where a piece was just dropped, and acted is set by a press, a
	// release or a click. Both last until the next render.
	landed chess.Square
	acted  bool
}

func newPointer(s *shell.Shell, p *page, keyboard *frame.Keyboard, redraw func()) pointer {
	return pointer{s, p, keyboard, redraw, drag{from: chess.NoSquare, landed: chess.NoSquare}}
}

func (p *pointer) hand() board.Hand { return p.shell.Env.Scene().Hand }

func (p *pointer) listen() {
	on := func(kind string, handle func(js.Value)) { p.page.listen(p.page.frame, kind, handle) }
	on("pointerdown", p.down)
	on("pointermove", p.move)
	on("pointerup", p.up)
	on("pointercancel", func(js.Value) { p.abandon() })
	on("contextmenu", func(event js.Value) {
		if within(event, ".board").Truthy() && (p.shell.Env.Scene().Sketch != nil || p.gesture != idle) {
			event.Call("preventDefault")
			if p.gesture == carrying && event.Get("pointerType").String() != "touch" {
				p.abandon()
			}
		}
	})
	on("mousedown", func(event js.Value) {
		// After a click the arrow keys should step through moves, not squares.
		if within(event, ".squares").Truthy() {
			event.Call("preventDefault")
			p.page.Focus(".app")
		}
	})
	on("click", func(event js.Value) {
		if square := squareOf(event); square != chess.NoSquare && !p.made(event) {
			p.keyboard.Cursor = square
			p.shell.Do(func() { p.hand().Press(square) })
		}
	})
}

// made tells a pointer's click from a key's or a screen reader's, which has no
// count of clicks or else follows no pointer's release.
func (p *pointer) made(click js.Value) bool {
	return click.Get("detail").Truthy() && click.Get("timeStamp").Float()-p.released < clickDelay
}

// endsGesture reports whether a click is only the end of a drag, or of a press
// on a square. A tap's click goes to whatever is under the finger by then, such
// as the queen of the promotion that the tap opened.
func (p *pointer) endsGesture(click js.Value) bool {
	return p.made(click) && (p.from != chess.NoSquare || p.moved)
}

func (p *pointer) down(event js.Value) {
	if p.gesture != idle {
		p.abandon()
	}
	if !event.Get("isPrimary").Bool() {
		return
	}
	square, spare, button := squareOf(event), within(event, "[data-spare]"), event.Get("button").Int()
	p.drag = drag{
		id: event.Get("pointerId").Int(), x: event.Get("clientX").Float(), y: event.Get("clientY").Float(),
		from: square, over: square, landed: chess.NoSquare, acted: square != chess.NoSquare,
	}
	switch {
	case spare.Truthy() && button == 0:
		p.gesture, p.stamp = stamping, chess.Piece(indexOf(spare))
	case square == chess.NoSquare:
		return
	case button == 0:
		p.shell.Do(func() { p.press(square, event.Get("pointerType").String() != "mouse") })
	case button == 2:
		p.shell.Do(func() { p.startSketch(event) })
	}
	if p.gesture != idle && event.Get("isTrusted").Bool() {
		target(event).Call("setPointerCapture", p.id)
	}
}

func (p *pointer) press(square chess.Square, mayScroll bool) {
	look := p.hand().Look()
	if mayScroll && !look.Draggable.Has(square) {
		p.gesture = tapping
		return
	}
	p.again = look.Selected == square
	if !p.again {
		p.hand().Press(square)
	}
	if p.hand().Look().Selected == square {
		p.gesture = carrying
	}
}

// startSketch begins an arrow, unless there is something to cancel instead.
func (p *pointer) startSketch(event js.Value) {
	if p.hand().Look().Busy() || p.shell.Env.Scene().Sketch == nil {
		p.hand().Cancel()
		return
	}
	brushes := []chess.Brush{chess.Green, chess.Red, chess.Blue, chess.Yellow}
	if event.Get("altKey").Bool() {
		brushes = brushes[2:]
	}
	if event.Get("shiftKey").Bool() || event.Get("ctrlKey").Bool() {
		brushes = brushes[1:]
	}
	p.gesture, p.brush = sketching, brushes[0]
}

func (p *pointer) move(event js.Value) {
	if p.gesture == idle || event.Get("pointerId").Int() != p.id {
		return
	}
	x, y, over := p.locate(event)
	moved := p.moved || math.Abs(event.Get("clientX").Float()-p.x)+math.Abs(event.Get("clientY").Float()-p.y) > dragThreshold
	if moved != p.moved || over != p.over && (p.gesture == sketching || p.hand().Look().Sketching) {
		p.redraw()
	}
	p.moved, p.over = moved, over
	// A render for every frame of a drag would cost far more than these two writes.
	p.shift(".held", x-0.5, y-0.5)
	p.shift(".hover", min(max(math.Floor(x), 0), 7), min(max(math.Floor(y), 0), 7))
}

func (p *pointer) shift(selector string, x, y float64) {
	p.page.find(selector).Get("style").Set("translate", view.Thousandths(100*x)+"% "+view.Thousandths(100*y)+"%")
}

// locate gives an event's place in squares from the board's top left. It goes by three
// corners, since the host page may have turned or skewed the board, and may have shifted it since.
func (p *pointer) locate(event js.Value) (x, y float64, square chess.Square) {
	centre := func(column, row int) complex128 {
		name := view.SquareAt(column, row, p.shell.Env.Orientation()).String()
		box := p.page.find(`[data-square="` + name + `"]`).Call("getBoundingClientRect")
		return complex(box.Get("x").Float()+box.Get("width").Float()/2, box.Get("y").Float()+box.Get("height").Float()/2)
	}
	cross := func(a, b complex128) float64 { return real(a)*imag(b) - imag(a)*real(b) }
	origin := centre(0, 0)
	across, down := centre(7, 0)-origin, centre(0, 7)-origin
	at := complex(event.Get("clientX").Float(), event.Get("clientY").Float()) - origin
	x, y = 0.5+7*cross(at, down)/cross(across, down), 0.5+7*cross(across, at)/cross(across, down)
	return x, y, view.SquareAt(int(math.Floor(x)), int(math.Floor(y)), p.shell.Env.Orientation())
}

func (p *pointer) up(event js.Value) {
	p.released = event.Get("timeStamp").Float()
	if p.gesture == idle || event.Get("pointerId").Int() != p.id {
		return
	}
	ended := p.gesture
	_, _, square := p.locate(event)
	p.gesture, p.acted = idle, true
	p.shell.Do(func() { p.release(ended, square) })
}

func (p *pointer) release(ended gesture, square chess.Square) {
	scene := p.shell.Env.Scene()
	holding := ended == carrying && scene.Hand.Look().Selected == p.from
	switch {
	case holding && square != p.from:
		p.landed = square
		scene.Hand.Drop(square)
	case square == chess.NoSquare:
	case holding && p.again, ended == tapping && square == p.from:
		scene.Hand.Press(square)
	case ended == sketching && scene.Sketch != nil:
		scene.Sketch(chess.Shape{From: p.from, To: square, Brush: p.brush})
	case ended == stamping && scene.Arranger != nil:
		scene.Arranger.Place(square, p.stamp)
	}
}

// abandon puts the piece back, as after a second finger or a cancelled touch.
func (p *pointer) abandon() {
	carried := p.gesture == carrying
	p.gesture = idle
	p.shell.Do(func() {
		if carried && p.hand().Look().Selected != chess.NoSquare {
			p.hand().Cancel()
		}
	})
}

// touch is what the gesture adds to the board.
func (p *pointer) touch() view.Touch {
	touch := view.Touch{Lifted: chess.NoSquare, Landed: p.landed}
	if p.gesture == idle {
		return touch
	}
	look := p.hand().Look()
	switch {
	case p.gesture == sketching, p.gesture == carrying && look.Sketching:
		if p.over != chess.NoSquare {
			touch.Sketch = []chess.Shape{{From: p.from, To: p.over, Brush: p.brush}}
		}
	case p.moved && p.gesture == stamping:
		touch.Held = p.stamp
	case p.moved && p.gesture == carrying && look.Selected == p.from:
		touch.Held, touch.Lifted = look.Pieces[p.from], p.from
	}
	return touch
}

func (p *pointer) drawn() { p.landed, p.acted = chess.NoSquare, false }
