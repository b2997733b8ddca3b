//go:build js && wasm

package view

import (
	"math"
	"strconv"
	"syscall/js"

	"github.com/tabiya/tabiya/chess"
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
	stamping          // a new piece from the editor's palette
	sketching         // an arrow or a circle
	tapping           // a finger that may yet scroll the page
)

// drag is what one pointer is doing between going down and coming up.
type drag struct {
	gesture    gesture
	pointer    int
	x, y       float64 // where it went down
	released   float64 // when it came up
	from, over chess.Square
	moved      bool
	// again is set when the piece was already selected, so a click lets it go.
	again bool
	stamp chess.Piece
	brush chess.Brush

	// landed is where a piece was just dropped, and so need not glide to.
	landed chess.Square
	// acted is set from a press or a release until the next render.
	acted bool
}

func (r *Root) listenToPointer() {
	r.listen(r.frame, "pointerdown", r.pointerDown)
	r.listen(r.frame, "pointermove", r.pointerMove)
	r.listen(r.frame, "pointerup", r.pointerUp)
	r.listen(r.frame, "pointercancel", func(js.Value) { r.abandonDrag() })
	r.listen(r.frame, "contextmenu", func(event js.Value) {
		if within(event, ".board").Truthy() && (r.app.CanDraw() || r.drag.gesture != idle) {
			event.Call("preventDefault")
			if r.drag.gesture == carrying && event.Get("pointerType").String() != "touch" {
				r.abandonDrag()
			}
		}
	})
	r.listen(r.frame, "mousedown", func(event js.Value) {
		// After a click the arrow keys should step through moves, not squares.
		if within(event, ".squares").Truthy() {
			event.Call("preventDefault")
			r.focus(".app")
		}
	})
	r.listen(r.frame, "click", func(event js.Value) {
		if square := squareOf(event); square != chess.NoSquare && !r.byPointer(event) {
			r.cursor = square
			r.app.Do(func() { r.app.Press(square) })
		}
	})
}

// byPointer tells a pointer's click from a key's or a screen reader's, which
// has no count of clicks or else follows no pointer's release.
func (r *Root) byPointer(click js.Value) bool {
	return click.Get("detail").Truthy() && click.Get("timeStamp").Float()-r.drag.released < clickDelay
}

// endsGesture reports whether a click is only the end of a drag, or of a press
// on a square. A tap's click goes to whatever is under the finger by then, such
// as the queen of the promotion that the tap opened.
func (r *Root) endsGesture(click js.Value) bool {
	return r.byPointer(click) && (r.drag.from != chess.NoSquare || r.drag.moved)
}

// squareOf is the square whose element an event started on, or NoSquare.
func squareOf(event js.Value) chess.Square {
	if cell := within(event, "[data-square]"); cell.Truthy() {
		if square, err := chess.ParseSquare(cell.Get("dataset").Get("square").String()); err == nil {
			return square
		}
	}
	return chess.NoSquare
}

func (r *Root) pointerDown(event js.Value) {
	if r.drag.gesture != idle {
		r.abandonDrag()
	}
	if !event.Get("isPrimary").Bool() {
		return
	}
	square := squareOf(event)
	r.drag = drag{
		pointer: event.Get("pointerId").Int(), x: event.Get("clientX").Float(), y: event.Get("clientY").Float(),
		from: square, over: square, landed: chess.NoSquare, acted: square != chess.NoSquare,
	}
	switch spare, button := within(event, "[data-spare]"), event.Get("button").Int(); {
	case spare.Truthy() && button == 0:
		index, _ := strconv.Atoi(spare.Get("dataset").Get("index").String())
		r.drag.gesture, r.drag.stamp = stamping, chess.Piece(index)
	case square == chess.NoSquare:
		return
	case button == 0:
		r.app.Do(func() { r.pressSquare(square, event.Get("pointerType").String() != "mouse") })
	case button == 2:
		r.app.Do(func() { r.startSketch(event) })
	}
	if r.drag.gesture != idle && event.Get("isTrusted").Bool() {
		target(event).Call("setPointerCapture", r.drag.pointer)
	}
}

func (r *Root) pressSquare(square chess.Square, mayScroll bool) {
	a, d := r.app, &r.drag
	if mayScroll && !a.Draggable().Has(square) {
		d.gesture = tapping
		return
	}
	if d.again = a.Selected() == square; !d.again {
		a.Press(square)
	}
	if a.Selected() == square {
		d.gesture = carrying
	}
}

// startSketch begins an arrow, unless there is something to cancel instead.
func (r *Root) startSketch(event js.Value) {
	a, d := r.app, &r.drag
	if a.Selected() != chess.NoSquare || len(a.Input.Premoves) > 0 || !a.CanDraw() {
		a.Cancel()
		return
	}
	brushes := [...]chess.Brush{chess.Green, chess.Red, chess.Blue, chess.Yellow}
	d.gesture = sketching
	d.brush = brushes[oneIf(event.Get("shiftKey").Bool() || event.Get("ctrlKey").Bool())+2*oneIf(event.Get("altKey").Bool())]
}

func (r *Root) pointerMove(event js.Value) {
	d := &r.drag
	if d.gesture == idle || event.Get("pointerId").Int() != d.pointer {
		return
	}
	x, y, over := r.locate(event)
	moved := d.moved || math.Abs(event.Get("clientX").Float()-d.x)+math.Abs(event.Get("clientY").Float()-d.y) > dragThreshold
	if moved != d.moved || over != d.over && (d.gesture == sketching || r.app.Drawing) {
		r.Redraw()
	}
	d.moved, d.over = moved, over
	// A render for every frame of a drag would cost far more than these two writes.
	r.shift(".held", x-0.5, y-0.5)
	r.shift(".hover", min(max(math.Floor(x), 0), 7), min(max(math.Floor(y), 0), 7))
}

func (r *Root) shift(selector string, x, y float64) {
	r.find(selector).Get("style").Set("translate", thousandths(100*x)+"% "+thousandths(100*y)+"%")
}

func (r *Root) pointerUp(event js.Value) {
	r.drag.released = event.Get("timeStamp").Float()
	a, d := r.app, r.drag
	if d.gesture == idle || event.Get("pointerId").Int() != d.pointer {
		return
	}
	_, _, square := r.locate(event)
	r.drag.gesture, r.drag.acted = idle, true
	a.Do(func() {
		switch {
		case d.gesture == sketching:
			a.ToggleShape(chess.Shape{From: d.from, To: square, Brush: d.brush})
		case d.gesture == stamping && square != chess.NoSquare:
			a.Place(square, d.stamp)
		case d.gesture == tapping && square == d.from, d.gesture == carrying && square == d.from && d.again && a.Selected() == square:
			a.Press(square)
		case d.gesture == carrying && square != d.from && a.Selected() == d.from:
			r.drag.landed = square
			a.Drop(square)
		}
	})
}

// abandonDrag puts the piece back, as after a second finger or a cancelled touch.
func (r *Root) abandonDrag() {
	carried := r.drag.gesture == carrying
	r.drag.gesture = idle
	r.app.Do(func() {
		if carried && r.app.Selected() != chess.NoSquare {
			r.app.Cancel()
		}
	})
}

// heldPiece is the one that follows the pointer, or NoPiece.
func (r *Root) heldPiece() chess.Piece {
	switch a, d := r.app, &r.drag; {
	case d.moved && d.gesture == stamping:
		return d.stamp
	case d.moved && d.gesture == carrying && !a.Drawing && a.Selected() == d.from:
		return a.Pieces()[d.from]
	}
	return chess.NoPiece
}

// sketch is the arrow being drawn, if one is.
func (r *Root) sketch() (shape chess.Shape, ok bool) {
	d := &r.drag
	shape = chess.Shape{From: d.from, To: d.over, Brush: d.brush}
	if d.gesture == carrying && r.app.Drawing {
		shape.Brush, ok = chess.Green, true
	}
	return shape, (ok || d.gesture == sketching) && d.over != chess.NoSquare
}
