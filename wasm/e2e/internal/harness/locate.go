package harness

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// A Point is a place in the window, in CSS pixels.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Square returns the middle of a square such as "e4".
func (tab *Tab) Square(name string) Point {
	tab.t.Helper()
	return tab.Find(`[data-square="` + name + `"]`)
}

// Find waits for an element of the board, scrolls to it if need be, and returns its middle.
func (tab *Tab) Find(selector string) Point {
	tab.t.Helper()
	element := "$(" + Quote(selector) + ")"
	var at *Point
	tab.until("looking for "+selector, func() (bool, any) {
		var err error
		at, err = try(tab, evaluate[*Point](tab, element+" && ("+middle+").call("+element+")"))
		return at != nil, err
	})
	return *at
}

const middle = `function () {
	this.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
	const { x, y, width, height } = this.getBoundingClientRect();
	return { x: x + width / 2, y: y + height / 2 };
}`

// Control waits for an enabled control of the board with that accessible name, and returns its middle.
func (tab *Tab) Control(name string) Point {
	tab.t.Helper()
	tab.Frame()
	document := Call(tab, runtime.Evaluate, runtime.EvaluateParams{Expression: "document"}).Result
	var at *Point
	tab.until(fmt.Sprintf("looking for a control named %q", name), func() (bool, any) {
		query := accessibility.QueryAXTreeParams{ObjectID: document.ObjectID, AccessibleName: name}
		for _, node := range enabledControls(Call(tab, accessibility.QueryAXTree, query).Nodes) {
			if at = tab.middleOf(node); at != nil {
				return true, nil
			}
		}
		return false, Quote(tab.Controls())
	})
	return *at
}

// middleOf returns nil for a node that is not, or is no longer, in the board.
func (tab *Tab) middleOf(node *accessibility.Node) *Point {
	tab.t.Helper()
	object := Call(tab, dom.ResolveNode, dom.ResolveNodeParams{BackendNodeID: node.BackendDOMNodeID}).Object
	body := tab.inScope("return this.getRootNode().host === board ? (" + middle + ").call(this) : null")
	return run(tab, "locating a control", chromedp.CallFunctionOn[*Point]("function () { return "+body+" }", func(p *runtime.CallFunctionOnParams) {
		p.ObjectID, p.AwaitPromise = object.ObjectID, new(true)
	}))
}

// Controls returns the names of the page's enabled controls, as a screen reader finds them.
func (tab *Tab) Controls() []string {
	tab.t.Helper()
	tab.Frame()
	var names []string
	for _, node := range enabledControls(Call(tab, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes) {
		names = append(names, text(node.Name))
	}
	return names
}

var controlRoles = []string{
	"button", "checkbox", "combobox", "DisclosureTriangle", "link", "menuitem", "menuitemcheckbox", "menuitemradio",
	"option", "radio", "searchbox", "slider", "spinbutton", "switch", "tab", "textbox", "treeitem",
}

func enabledControls(nodes []*accessibility.Node) []*accessibility.Node {
	return slices.DeleteFunc(nodes, func(node *accessibility.Node) bool {
		disabled := slices.ContainsFunc(node.Properties, func(p *accessibility.Property) bool {
			return p.Name == accessibility.PropertyNameDisabled && string(p.Value.Value) == "true"
		})
		return node.Ignored || disabled || !slices.Contains(controlRoles, text(node.Role))
	})
}

func text(value *accessibility.Value) (s string) {
	if value != nil {
		_ = json.Unmarshal(value.Value, &s) // What is not a string is no name.
	}
	return s
}
