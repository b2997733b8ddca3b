package ui

import "strings"

// Markup writes the tree as text that is both XML and HTML, so long as it has no void elements.
func (n *Node) Markup() string {
	if n == nil {
		return ""
	}
	if n.tag == "" {
		return escape(n.content)
	}
	var text strings.Builder
	text.WriteString("<" + n.tag)
	if n.class != "" {
		text.WriteString(attributeText("class", n.class))
	}
	for _, m := range n.markup {
		text.WriteString(attributeText(m.name, m.value))
	}
	text.WriteString(">")
	for _, child := range n.children {
		text.WriteString(child.Markup())
	}
	return text.String() + "</" + n.tag + ">"
}

func escape(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "&", "&amp;"), "<", "&lt;")
}

func attributeText(name, value string) string {
	return " " + name + `="` + strings.ReplaceAll(escape(value), `"`, "&quot;") + `"`
}
