package ui

import "strings"

// Get is the value of an attribute, a style or a property, or empty.
func (n *Node) Get(name string) string {
	for _, m := range n.markup {
		if m.name == name {
			return m.value
		}
	}
	return ""
}

// All lists n and everything under it, in document order. Held parts are there once it has been compared.
func (n *Node) All() []*Node {
	if n == nil {
		return nil
	}
	all := []*Node{n}
	for _, child := range n.children {
		all = append(all, child.All()...)
	}
	return all
}

// Content is the text of n and of everything under it.
func (n *Node) Content() string {
	var text strings.Builder
	for _, each := range n.All() {
		text.WriteString(each.content)
	}
	return text.String()
}
