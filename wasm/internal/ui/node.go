// Package ui describes a tree of elements, and compares it with the last one that
// was drawn. All of it but vecty.go, which puts a tree into the DOM, runs natively.
package ui

import "strconv"

// Node describes one element, or a text. Written out in vecty's own calls, each
// attribute costs several times as much WebAssembly; for the same reason these
// methods are kept from being inlined.
type Node struct {
	tag, class string
	svg        bool
	content    string // of a text, which has no tag
	markup     []markup
	children   []*Node
	// key and draw stand for a child that is costly to describe.
	key  any
	draw func() *Node
	// id and index find the node again, for handle.
	id     string
	index  int
	handle func(Event)
	// unchanged is set when the DOM already shows all of this node.
	unchanged bool
}

// markup is one attribute, style or property.
type markup struct {
	kind        markupKind
	name, value string
}

type markupKind uint8

const (
	attribute markupKind = iota
	style
	fieldValue
	fieldChecked
)

// El makes an element. A nil child holds a place, so that its siblings keep
// their DOM nodes when it comes and goes.
//
//go:noinline
func El(tag, class string, children ...*Node) *Node {
	return &Node{tag: tag, class: class, children: children}
}

//go:noinline
func Div(class string, children ...*Node) *Node { return El("div", class, children...) }

// Text makes an element that holds text, which is never read as markup.
//
//go:noinline
func Text(tag, class, content string) *Node { return El(tag, class, &Node{content: content}) }

//go:noinline
func SVG(tag, class string, children ...*Node) *Node {
	return &Node{tag: tag, class: class, svg: true, children: children}
}

// Sprite draws one of the symbols that the loader put in the shadow root.
func Sprite(class, id string) *Node {
	return SVG("svg", class, SVG("use", "").Attr("href", "#"+id)).Attr("aria-hidden", "true")
}

func Icon(name string) *Node { return Sprite("icon", "icon-"+name) }

//go:noinline
func (n *Node) with(kind markupKind, name, value string) *Node {
	if n.markup == nil {
		n.markup = make([]markup, 0, 4) // most need no more, and each growth is an allocation
	}
	n.markup = append(n.markup, markup{kind, name, value})
	return n
}

//go:noinline
func (n *Node) Add(children ...*Node) *Node {
	n.children = append(n.children, children...)
	return n
}

//go:noinline
func (n *Node) Attr(name, value string) *Node { return n.with(attribute, name, value) }

//go:noinline
func (n *Node) AttrIf(on bool, name, value string) *Node {
	if on {
		n.Attr(name, value)
	}
	return n
}

//go:noinline
func (n *Node) Number(name string, value int) *Node { return n.Attr(name, strconv.Itoa(value)) }

//go:noinline
func (n *Node) State(name string, on bool) *Node { return n.Attr(name, strconv.FormatBool(on)) }

//go:noinline
func (n *Node) Named(label string) *Node { return n.Attr("aria-label", label) }

//go:noinline
func (n *Node) Role(role string) *Node { return n.Attr("role", role) }

//go:noinline
func (n *Node) Also(class string) *Node { return n.ClassIf(true, class) }

//go:noinline
func (n *Node) ClassIf(on bool, class string) *Node {
	if on {
		n.class += " " + class
	}
	return n
}

//go:noinline
func (n *Node) Style(name, value string) *Node { return n.with(style, name, value) }

//go:noinline
func (n *Node) Value(value string) *Node { return n.with(fieldValue, "value", value) }

// When keeps the node only if shown.
//
//go:noinline
func (n *Node) When(shown bool) *Node {
	if shown {
		return n
	}
	return nil
}

// Holding gives the node one child, which is described again only when key
// changes. The key must cover all that draw depends on.
func (n *Node) Holding(key any, draw func() *Node) *Node {
	n.key, n.draw = key, draw
	return n
}

//go:noinline
func (n *Node) Checked(on bool) *Node { return n.with(fieldChecked, "checked", strconv.FormatBool(on)) }

// AsBefore stands for whichever child was drawn in its place last time.
var AsBefore = &Node{}
