//go:build js && wasm

package view

import (
	"strconv"

	"github.com/hexops/vecty"
)

const svgNamespace = "http://www.w3.org/2000/svg"

// node builds one element for vecty. Written out in vecty's own calls, each
// attribute costs several times as much WebAssembly; for the same reason these
// methods are kept from being inlined.
type node struct {
	tag      string
	class    string
	markup   []vecty.Applyer
	children []*node
	// leaf is text, or a component, in place of an element.
	leaf vecty.MarkupOrChild
}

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
func text(tag, class, content string) *node { return el(tag, class, &node{leaf: vecty.Text(content)}) }

//go:noinline
func svg(tag, class string, children ...*node) *node {
	return el(tag, class, children...).with(vecty.Namespace(svgNamespace))
}

// sprite draws one of the symbols that the loader put in the shadow root.
func sprite(class, id string) *node {
	return svg("svg", class, svg("use", "").attr("href", "#"+id)).attr("aria-hidden", "true")
}

func icon(name string) *node { return sprite("icon", "icon-"+name) }

//go:noinline
func (n *node) with(markup vecty.Applyer) *node {
	n.markup = append(n.markup, markup)
	return n
}

//go:noinline
func (n *node) add(children ...*node) *node {
	n.children = append(n.children, children...)
	return n
}

//go:noinline
func (n *node) attr(name, value string) *node { return n.with(vecty.Attribute(name, value)) }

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
func (n *node) style(name, value string) *node { return n.with(vecty.Style(name, value)) }

//go:noinline
func (n *node) value(value string) *node { return n.with(vecty.Property("value", value)) }

// when keeps the node only if shown.
//
//go:noinline
func (n *node) when(shown bool) *node {
	if shown {
		return n
	}
	return nil
}

func (n *node) html() *vecty.HTML {
	n.attrIf(n.class != "", "class", n.class)
	parts := make([]vecty.MarkupOrChild, 1+len(n.children))
	parts[0] = vecty.Markup(n.markup...)
	for i, child := range n.children {
		switch {
		case child == nil:
		case child.leaf != nil:
			parts[1+i] = child.leaf
		default:
			parts[1+i] = child.html()
		}
	}
	return vecty.Tag(n.tag, parts...)
}

// section is a component that is drawn again only when its key changes.
type section struct {
	vecty.Core
	Key  any          `vecty:"prop"`
	Draw func() *node `vecty:"prop"`
}

// holding makes a section the node's only child, as vecty needs of a component
// that skips renders. The key must cover all that draw depends on.
func (n *node) holding(key any, draw func() *node) *node {
	return n.add(&node{leaf: &section{Key: key, Draw: draw}})
}

func (s *section) Render() vecty.ComponentOrHTML { return s.Draw().html() }

func (s *section) SkipRender(before vecty.Component) bool {
	last, ok := before.(*section)
	return ok && last.Key == s.Key
}

// Copy leaves the Core behind, or vecty would keep every past render alive.
func (s *section) Copy() vecty.Component { return &section{Key: s.Key} }

func pick(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

func percent(n int) string { return strconv.Itoa(n) + "%" }
