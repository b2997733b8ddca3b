// Package portrait draws the characters. Their art is not among the loader's sprites,
// which every viewer would have to download.
package portrait

import (
	_ "embed"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/ui"
)

// art has a symbol for each character, made of plain shapes, one to a line.
//
//go:embed portraits.svg
var art string

// Of returns the portrait of the character with an id.
func Of(id string) *ui.Node {
	_, symbol, _ := strings.Cut(art, `<symbol id="`+id+`"`)
	symbol, _, _ = strings.Cut(symbol, "</symbol>")
	portrait := ui.SVG("svg", "portrait").Attr("viewBox", "0 0 48 48").Attr("aria-hidden", "true")
	for _, element := range strings.Split(symbol, "<")[1:] {
		tag, attributes, _ := strings.Cut(element, " ")
		shape := ui.SVG(tag, "")
		for parts := strings.Split(attributes, `"`); len(parts) > 1; parts = parts[2:] {
			shape.Attr(strings.Trim(parts[0], " ="), parts[1])
		}
		portrait.Add(shape)
	}
	return portrait
}
