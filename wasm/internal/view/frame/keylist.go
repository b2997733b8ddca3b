package frame

import (
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// keyList is the dialog that lists the keys.
type keyList struct{}

// keyHelp holds keys, and the id of what they do. A key with a name is given by the id of that.
var keyHelp = [...][2]string{
	{"← →", "keys.step"},
	{"keys.ends-keys", "keys.ends"},
	{"keys.variation-keys", "keys.variation"},
	{"f", "keys.flip"},
	{"m", "keys.type"},
	{"g", "keys.board"},
	{"l", "keys.say-move"},
	{"c", "keys.say-clocks"},
	{"p", "keys.say-pieces"},
	{"s", "keys.say-state"},
	{"x", "keys.threat"},
	{"n", "keys.next-puzzle"},
	{"/", "keys.find-opening"},
	{"a", "keys.add-moves"},
	{"keys.undo-keys", "keys.undo"},
	{"?", "keys.list"},
	{"keys.squares-keys", "keys.squares"},
	{"keys.pick-keys", "keys.pick"},
	{"keys.cancel-keys", "keys.cancel"},
	{"K Q R B N P", "keys.place"},
	{"keys.remove-keys", "keys.remove"},
}

func keyTable(c *view.Context) *ui.Node {
	list := ui.El("dl", "keys")
	for _, help := range keyHelp {
		names := help[0]
		if strings.Contains(names, ".") {
			names = c.Say(names)
		}
		keys := ui.El("dt", "")
		for key := range strings.FieldsSeq(names) {
			keys.Add(ui.Text("kbd", "", key))
		}
		list.Add(keys, ui.Text("dd", "", c.Say(help[1])))
	}
	return list
}
