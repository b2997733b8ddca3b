//go:build js && wasm

package view

import (
	"strconv"
	"syscall/js"
)

func (r *Root) listenToControls() {
	dispatch := func(selector string) func(js.Value) {
		return func(event js.Value) {
			control := within(event, selector)
			if !control.Truthy() || control.Call("getAttribute", "aria-disabled").Truthy() || r.endsGesture(event) {
				return
			}
			handle := r.handlers[control.Get("dataset").Get("on").String()]
			r.app.Do(func() { handle(control, event) })
		}
	}
	r.listen(r.frame, "click", dispatch("[data-on]:not(input, textarea)"))
	r.listen(r.frame, "input", dispatch("[data-on]"))
	r.listen(r.frame, "close", r.dialogClosed)
}

// on makes n run handle, as an action, when it is clicked or typed in. Controls
// that share a name share the handler that was given last.
//
//go:noinline
func (r *Root) on(n *node, name string, handle func(control, event js.Value)) *node {
	r.handlers[name] = handle
	return n.attr("data-on", name)
}

// onItem is on for one of many alike, which share a name and differ in index.
//
//go:noinline
func (r *Root) onItem(n *node, name string, index int, action func(index int)) *node {
	return r.on(n.number("data-index", index), name, func(control, _ js.Value) {
		index, _ := strconv.Atoi(control.Get("dataset").Get("index").String())
		action(index)
	})
}

//go:noinline
func plainButton(class string, children ...*node) *node {
	return el("button", class, children...).attr("type", "button")
}

// button has a label, and an icon unless symbol is empty.
//
//go:noinline
func (r *Root) button(class, symbol, label string, action func()) *node {
	button := plainButton(class, icon(symbol).when(symbol != ""), text("span", "", label))
	return r.on(button, class+" "+label, func(_, _ js.Value) { action() })
}

// iconButton keeps its label for tooltips and screen readers.
//
//go:noinline
func (r *Root) iconButton(symbol, label string, action func()) *node {
	return r.on(iconOnly(symbol, label), label, func(_, _ js.Value) { action() })
}

func iconOnly(symbol, label string) *node {
	return plainButton("plain", icon(symbol)).named(label).attr("title", label)
}

// enabled greys a control out without dropping the focus, as "disabled" would.
//
//go:noinline
func (n *node) enabled(on bool) *node { return n.attrIf(!on, "aria-disabled", "true") }

// first marks the control that takes the focus when its dialog opens.
func (n *node) first() *node { return n.attr("data-first", "") }

// field is an input or a textarea that holds value, and reports each change.
//
//go:noinline
func (r *Root) field(tag, label, value string, changed func(string)) *node {
	field := el(tag, "field").named(label).value(value).attrIf(tag == "input", "type", "text").
		attr("autocomplete", "off").attr("autocapitalize", "off").attr("spellcheck", "false")
	return r.on(field, "field "+label, func(control, _ js.Value) { changed(control.Get("value").String()) })
}

func checkable(kind string, on bool) *node {
	return el("input", "").attr("type", kind).with(fieldChecked, "checked", strconv.FormatBool(on))
}

// checkbox is a labelled switch.
//
//go:noinline
func (r *Root) checkbox(label string, on, possible bool, set func(bool)) *node {
	box := r.on(checkable("checkbox", on).attrIf(!possible, "disabled", ""), "check "+label, func(control, _ js.Value) {
		set(control.Get("checked").Bool())
	})
	return el("label", "check", box, text("span", "", label))
}

// choice is a row of radio buttons.
//
//go:noinline
func (r *Root) choice(legend string, labels []string, chosen int, choose func(index int)) *node {
	options := div("options")
	for i, label := range labels {
		radio := r.onItem(checkable("radio", i == chosen).attr("name", legend), "choice "+legend, i, choose)
		options.add(el("label", "option", radio, text("span", "", label)))
	}
	return el("fieldset", "choice", text("legend", "", legend), options)
}

func progress(label string, done int) *node {
	return el("progress", "").named(label).attr("max", "100").number("value", done)
}

func alert(message string) *node {
	return text("p", "problem", message).role("alert").when(message != "")
}

func oneIf(on bool) int {
	if on {
		return 1
	}
	return 0
}
