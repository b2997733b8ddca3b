package ui

// An Event is a click on a control, or a change to a field.
type Event struct {
	Value   string
	Checked bool
	// Direct is set for a click on the control itself, not on something inside it.
	Direct bool
	// Along is how far across the control a click fell, from 0 to 1.
	Along func() float64
	// File, unless nil, reads the file that was chosen. It calls done as an action.
	File func(done func([]byte, error))
	// LargeFile is the same without a PGN's limit on size.
	LargeFile func(done func([]byte, error))
	// FileStart reads no more than so many bytes of it, however large it is.
	FileStart func(size int, done func([]byte, error))
}

// On makes n a control. Listeners sit on the permanent frame, and find it by its id.
//
//go:noinline
func (n *Node) On(id string, handle func(Event)) *Node {
	n.id, n.handle = id, handle
	return n.Attr("data-on", id)
}

// OnClick is On for a control whose event says nothing.
//
//go:noinline
func (n *Node) OnClick(id string, action func()) *Node { return n.On(id, func(Event) { action() }) }

// Item tells a control from the others that share its id.
//
//go:noinline
func (n *Node) Item(index int) *Node {
	n.index = index
	return n.Number("data-index", index)
}

// Enabled greys a control out without dropping the focus, as "disabled" would.
//
//go:noinline
func (n *Node) Enabled(on bool) *Node { return n.AttrIf(!on, "aria-disabled", "true") }

// First marks the control that takes the focus when its dialog opens.
func (n *Node) First() *Node { return n.Attr("data-first", "") }

// Find returns the control with that id and index, or nil.
func (n *Node) Find(id string, index int) *Node {
	if n == nil || n.id == id && n.index == index {
		return n
	}
	for _, child := range n.children {
		if found := child.Find(id, index); found != nil {
			return found
		}
	}
	return nil
}

// Fire gives e to a control, unless it is nil or greyed out.
func (n *Node) Fire(e Event) {
	if n != nil && n.Get("aria-disabled") == "" {
		n.handle(e)
	}
}
