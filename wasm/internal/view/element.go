//go:build js && wasm

package view

import "github.com/hexops/vecty"

const svgNamespace = "http://www.w3.org/2000/svg"

// element is the component that draws a node. vecty calls into JavaScript six
// times for each element that it visits, changed or not, so the whole tree is
// first compared with the last one, and what is unchanged is skipped.
type element struct {
	vecty.Core
	Node *node `vecty:"prop"`
}

func (e *element) Render() vecty.ComponentOrHTML { return e.Node.html() }

func (e *element) SkipRender(vecty.Component) bool { return e.Node.unchanged }

// Copy leaves everything behind, or vecty would keep every past render alive.
func (e *element) Copy() vecty.Component { return &element{} }

// compare marks what is unchanged since before, which is nil for a new node.
func (n *node) compare(before *node) {
	if n == before {
		n.unchanged = true
		return
	}
	if before == nil {
		before = &node{}
	}
	n.unchanged = n.looksLike(before)
	if n.draw != nil {
		if before.draw != nil && before.key == n.key {
			n.children = before.children
			n.children[0].unchanged = true
			return
		}
		n.children = []*node{n.draw()}
	}

	rearranged := len(n.children) != len(before.children)
	for i, child := range n.children {
		var was *node
		if i < len(before.children) {
			was = before.children[i]
		}
		rearranged = rearranged || (child == nil) != (was == nil)
		if child != nil {
			child.compare(was)
			n.unchanged = n.unchanged && child.unchanged
		}
	}
	if !rearranged {
		return
	}
	// vecty would put a new child in the wrong place among skipped ones.
	n.unchanged = false
	for _, child := range n.children {
		if child != nil {
			child.unchanged = false
		}
	}
}

// looksLike ignores the children. A field never does, as a person may have changed it.
func (n *node) looksLike(other *node) bool {
	if n.tag != other.tag || n.class != other.class || n.content != other.content || len(n.markup) != len(other.markup) {
		return false
	}
	for i, m := range n.markup {
		if m != other.markup[i] || m.kind == fieldValue || m.kind == fieldChecked {
			return false
		}
	}
	return true
}

func (n *node) html() *vecty.HTML {
	if n.tag == "" {
		return vecty.Text(n.content)
	}
	appliers := make([]vecty.Applyer, 0, 2+len(n.markup))
	if n.svg {
		appliers = append(appliers, vecty.Namespace(svgNamespace))
	}
	if n.class != "" {
		appliers = append(appliers, vecty.Attribute("class", n.class))
	}
	for _, m := range n.markup {
		appliers = append(appliers, m.applier())
	}
	parts := make([]vecty.MarkupOrChild, 1+len(n.children))
	parts[0] = vecty.Markup(appliers...)
	for i, child := range n.children {
		if child != nil {
			parts[1+i] = &element{Node: child}
		}
	}
	return vecty.Tag(n.tag, parts...)
}

func (m markup) applier() vecty.Applyer {
	switch m.kind {
	case style:
		return vecty.Style(m.name, m.value)
	case fieldValue:
		return vecty.Property(m.name, m.value)
	case fieldChecked:
		return vecty.Property(m.name, m.value == "true")
	default:
		return vecty.Attribute(m.name, m.value)
	}
}
