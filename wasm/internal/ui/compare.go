package ui

// Compare marks what is unchanged since before, which is nil for a new node, and
// describes the held parts whose keys have changed.
func (n *Node) Compare(before *Node) {
	if n == before {
		n.unchanged = true
		return
	}
	if before == nil {
		before = &Node{}
	}
	n.unchanged = n.looksLike(before)
	if n.draw != nil {
		if before.draw != nil && before.key == n.key {
			n.children = before.children
			n.children[0].unchanged = true
			return
		}
		n.children = []*Node{n.draw()}
	}

	rearranged := len(n.children) != len(before.children)
	for i, child := range n.children {
		var was *Node
		if i < len(before.children) {
			was = before.children[i]
		}
		if child == AsBefore {
			child, n.children[i] = was, was
		}
		rearranged = rearranged || (child == nil) != (was == nil)
		if child != nil {
			child.Compare(was)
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

// Forget has the next tree describe every held part again, whatever its key.
func (n *Node) Forget() {
	if n == nil {
		return
	}
	n.draw = nil
	for _, child := range n.children {
		child.Forget()
	}
}

// looksLike ignores the children. A field never does, as a person may have changed it.
func (n *Node) looksLike(other *Node) bool {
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
