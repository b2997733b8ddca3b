//go:build js && wasm

package view

import "strconv"

// node describes one element, or a text. Written out in vecty's own calls, each
// attribute costs several times as much WebAssembly; for the same reason these
// methods are kept from being inlined.
type node struct {
	tag, class string
	svg        bool
	content    string // of a text, which has no tag
	markup     []markup
	children   []*node
	// key and draw stand for a child that is costly to describe.
	key  any
	draw func() *node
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

// el makes an element. A nil child holds a place, so that its siblings keep
// their DOM nodes when it comes and goes.
//
//go:noinline
func el(tag, class string, children ...*node) *node {
	return &node{tag: tag, class: class, children: children}
}

//go:noinline
func div(class string, children ...*node) *node { return el("div", class, children...) }

// text makes an element that holds text, which is never read as markup.
//
//go:noinline
func text(tag, class, content string) *node { return el(tag, class, &node{content: content}) }

//go:noinline
func svg(tag, class string, children ...*node) *node {
	return &node{tag: tag, class: class, svg: true, children: children}
}

// sprite draws one of the symbols that the loader put in the shadow root.
func sprite(class, id string) *node {
	return svg("svg", class, svg("use", "").attr("href", "#"+id)).attr("aria-hidden", "true")
}

func icon(name string) *node { return sprite("icon", "icon-"+name) }

//go:noinline
func (n *node) with(kind markupKind, name, value string) *node {
	if n.markup == nil {
		n.markup = make([]markup, 0, 4) // most need no more, and each growth is an allocation
	}
	n.markup = append(n.markup, markup{kind, name, value})
	return n
}

//go:noinline
func (n *node) add(children ...*node) *node {
	n.children = append(n.children, children...)
	return n
}

//go:noinline
func (n *node) attr(name, value string) *node { return n.with(attribute, name, value) }

//go:noinline
func (n *node) attrIf(on bool, name, value string) *node {
	if on {
		n.attr(name, value)
	}
	return n
}

//go:noinline
func (n *node) number(name string, value int) *node { return n.attr(name, strconv.Itoa(value)) }

//go:noinline
func (n *node) state(name string, on bool) *node { return n.attr(name, strconv.FormatBool(on)) }

//go:noinline
func (n *node) named(label string) *node { return n.attr("aria-label", label) }

//go:noinline
func (n *node) role(role string) *node { return n.attr("role", role) }

//go:noinline
func (n *node) also(class string) *node { return n.classIf(true, class) }

//go:noinline
func (n *node) classIf(on bool, class string) *node {
	if on {
		n.class += " " + class
	}
	return n
}

//go:noinline
func (n *node) style(name, value string) *node { return n.with(style, name, value) }

//go:noinline
func (n *node) value(value string) *node { return n.with(fieldValue, "value", value) }

// when keeps the node only if shown.
//
//go:noinline
func (n *node) when(shown bool) *node {
	if shown {
		return n
	}
	return nil
}

// holding gives the node one child, which is described again only when key
// changes. The key must cover all that draw depends on.
func (n *node) holding(key any, draw func() *node) *node {
	n.key, n.draw = key, draw
	return n
}

func pick(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

func percent(n int) string { return strconv.Itoa(n) + "%" }
