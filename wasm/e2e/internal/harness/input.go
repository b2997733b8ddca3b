package harness

import (
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Click clicks squares, one after another: Click("e2", "e4").
func (tab *Tab) Click(squares ...string) {
	tab.t.Helper()
	for _, square := range squares {
		tab.ClickAt(tab.Square(square))
	}
}

// Play clicks out moves that are given as "e2e4 e7e5".
func (tab *Tab) Play(moves string) {
	tab.t.Helper()
	for move := range strings.FieldsSeq(moves) {
		tab.Click(move[:2], move[2:4])
	}
}

// Press clicks the control with that accessible name.
func (tab *Tab) Press(name string) {
	tab.t.Helper()
	tab.ClickAt(tab.Control(name))
}

// Fill replaces the text of the field with that accessible name, as pasting does.
func (tab *Tab) Fill(name, text string) {
	tab.t.Helper()
	tab.Press(name)
	tab.Do(`board.shadowRoot.activeElement.select()`)
	Call(tab, input.InsertText, input.InsertTextParams{Text: text})
}

// Keys types into whatever has the focus. Package [kb] names the other keys, as in "e4"+kb.Enter.
func (tab *Tab) Keys(keys string, modifiers ...kb.Modifier) {
	tab.t.Helper()
	run(tab, "typing", chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// ClickAt clicks the left mouse button.
func (tab *Tab) ClickAt(at Point) {
	tab.t.Helper()
	mouse := tab.Mouse()
	mouse.Down(at)
	mouse.Up(at)
}

// Drag drags from one square to another with the mouse.
func (tab *Tab) Drag(from, to string) {
	tab.t.Helper()
	tab.Mouse().Drag(tab.Square(from), tab.Square(to))
}

// A Pointer is a mouse or a pen. Change its fields for another button, a held key or a pen.
type Pointer struct {
	Button    input.MouseButton
	Modifiers kb.Modifier
	Type      input.DispatchMouseEventPointerType

	tab  *Tab
	down bool
}

// Mouse returns a mouse that presses its left button.
func (tab *Tab) Mouse() *Pointer { return &Pointer{Button: input.MouseButtonLeft, tab: tab} }

func (p *Pointer) Down(at Point) {
	p.tab.t.Helper()
	p.down = true
	p.send(chromedp.MousePressed, at)
}

func (p *Pointer) Move(to Point) {
	p.tab.t.Helper()
	p.send(chromedp.MouseMoved, to)
}

func (p *Pointer) Up(at Point) {
	p.tab.t.Helper()
	p.down = false
	p.send(chromedp.MouseReleased, at)
}

func (p *Pointer) Drag(from, to Point) {
	p.tab.t.Helper()
	p.Down(from)
	for _, at := range path(from, to) {
		p.Move(at)
	}
	p.Up(to)
}

func (p *Pointer) send(kind input.DispatchMouseEventType, at Point) {
	p.tab.t.Helper()
	event := input.DispatchMouseEventParams{Type: kind, X: at.X, Y: at.Y, Modifiers: int64(p.Modifiers), PointerType: p.Type}
	if kind != chromedp.MouseMoved {
		event.Button, event.ClickCount = p.Button, 1
	}
	if p.down {
		event.Button = p.Button
		event.Buttons = map[input.MouseButton]int64{input.MouseButtonLeft: 1, input.MouseButtonRight: 2, input.MouseButtonMiddle: 4}[p.Button]
	}
	Call(p.tab, input.DispatchMouseEvent, event)
}

// Tap taps squares, one after another. Call [Tab.Phone] first.
func (tab *Tab) Tap(squares ...string) {
	tab.t.Helper()
	for _, square := range squares {
		tab.TapAt(tab.Square(square))
	}
}

// TapAt taps with one finger.
func (tab *Tab) TapAt(at Point) {
	tab.t.Helper()
	tab.Touch("touchStart", at)
	tab.Touch("touchEnd")
}

// Swipe draws one finger across the screen.
func (tab *Tab) Swipe(from, to Point) {
	tab.t.Helper()
	tab.Touch("touchStart", from)
	for _, at := range path(from, to) {
		tab.Touch("touchMove", at)
	}
	tab.Touch("touchEnd")
}

// Touch sends "touchStart" or "touchMove" with every finger now down, or "touchEnd" or "touchCancel" with none.
func (tab *Tab) Touch(kind input.DispatchTouchEventType, fingers ...Point) {
	tab.t.Helper()
	event := input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{}}
	for i, at := range fingers {
		event.TouchPoints = append(event.TouchPoints, &input.TouchPoint{X: at.X, Y: at.Y, ID: new(float64(i))})
	}
	Call(tab, input.DispatchTouchEvent, event)
}

// path returns a few steps along a straight line, ending at to.
func path(from, to Point) []Point {
	const steps = 4
	points := make([]Point, steps)
	for i := range points {
		part := float64(i+1) / steps
		points[i] = Point{from.X + (to.X-from.X)*part, from.Y + (to.Y-from.Y)*part}
	}
	return points
}
