//go:build js && wasm

package ui

import (
	"syscall/js"

	"github.com/hexops/vecty"
)

const svgNamespace = "http://www.w3.org/2000/svg"

// A Painter says what a Root draws.
type Painter interface {
	// Describe returns the tree as it should be now. It changes nothing.
	Describe() *Node
	// Painting is told that tree is about to go into the DOM.
	Painting(tree *Node)
}

// A Root is the component at the top of a tree.
type Root struct {
	vecty.Core
	painter Painter
	tree    *Node // as it was last drawn
}

// Mount draws in place of placeholder, a div.
func Mount(placeholder js.Value, painter Painter) *Root {
	r := &Root{painter: painter}
	if err := vecty.RenderIntoNode(placeholder, r); err != nil {
		panic(err)
	}
	return r
}

// Redraw draws the tree again at the next frame.
func (r *Root) Redraw() { vecty.Rerender(r) }

// Close empties the tree, as vecty has no unmount.
func (r *Root) Close() {
	r.painter, r.tree = nil, nil
	r.Redraw()
}

// Copy leaves everything behind, or vecty would keep every past render alive.
func (r *Root) Copy() vecty.Component { return &Root{} }

// Render implements vecty.Component.
func (r *Root) Render() vecty.ComponentOrHTML {
	if r.painter == nil {
		return Div("").html()
	}
	tree := r.painter.Describe()
	tree.Compare(r.tree)
	r.tree = tree
	r.painter.Painting(tree)
	return tree.html()
}

// element is the component that draws a node. vecty calls into JavaScript six
// times for each element that it visits, changed or not, so the whole tree is
// first compared with the last one, and what is unchanged is skipped.
type element struct {
	vecty.Core
	Node *Node `vecty:"prop"`
}

func (e *element) Render() vecty.ComponentOrHTML { return e.Node.html() }

func (e *element) SkipRender(vecty.Component) bool { return e.Node.unchanged }

// Copy leaves everything behind, or vecty would keep every past render alive.
func (e *element) Copy() vecty.Component { return &element{} }

func (n *Node) html() *vecty.HTML {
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
