package ui

import (
	"strconv"
	"testing"
)

// redrawn names the elements that vecty would have to visit.
func redrawn(n *Node) string {
	if n == nil || n.unchanged {
		return ""
	}
	names := n.class
	for _, child := range n.children {
		names += redrawn(child)
	}
	return names
}

func TestOnlyWhatChangedIsRedrawn(t *testing.T) {
	before := func() *Node { return Div("r", Text("p", "a", "1"), nil, Div("b", Div("c")).Attr("x", "1")) }
	for want, after := range map[string]*Node{
		"":     before(),
		"ra":   Div("r", Text("p", "a", "2"), nil, Div("b", Div("c")).Attr("x", "1")),
		"rb":   Div("r", AsBefore, AsBefore, Div("b", Div("c")).Attr("x", "2")),
		"rbd":  Div("r", Text("p", "a", "1"), nil, Div("b", Div("d")).Attr("x", "1")),
		"ranb": Div("r", Text("p", "a", "1"), Div("n"), Div("b", Div("c")).Attr("x", "1")),
	} {
		last := before()
		last.Compare(nil)
		after.Compare(last)
		if got := redrawn(after); got != want {
			t.Errorf("%q is redrawn, want %q", got, want)
		}
	}
}

func TestFieldIsAlwaysRedrawn(t *testing.T) {
	for _, field := range []func() *Node{
		func() *Node { return El("input", "f").Value("e4") },
		func() *Node { return El("input", "f").Checked(true) },
	} {
		after := field()
		after.Compare(field())
		if redrawn(after) != "f" {
			t.Error("what a person typed or ticked would stay")
		}
	}
}

func TestHeldPartIsDescribedOnlyWhenItsKeyChanges(t *testing.T) {
	var last *Node
	described := 0
	for i, key := range []int{1, 1, 2, 2} {
		tree := Div("r").Holding(key, func() *Node {
			described++
			return Text("p", "a", strconv.Itoa(key))
		})
		tree.Compare(last)
		if described != key || tree.Content() != strconv.Itoa(key) || tree.unchanged != (i%2 == 1) {
			t.Errorf("render %d shows %q after %d descriptions", i, tree.Content(), described)
		}
		last = tree
	}
}

func TestControlsAreFoundByIDAndIndex(t *testing.T) {
	log := ""
	button := func(id, says string) *Node { return Text("button", "", "Same").OnClick(id, func() { log += says }) }
	tree := Div("", nil, button("a", "1"), button("b", "2").Item(1), Div("", button("b", "3").Item(2)), button("c", "4").Enabled(false))
	for _, control := range []*Node{tree.Find("b", 2), tree.Find("a", 0), tree.Find("c", 0), tree.Find("b", 0)} {
		control.Fire(Event{})
	}
	if log != "31" {
		t.Errorf("the handlers that ran are %q", log)
	}
}
