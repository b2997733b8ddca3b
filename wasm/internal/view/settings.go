//go:build js && wasm

package view

import (
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/app"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

func (r *Root) settings() *node {
	a, s := r.app, &r.app.Settings
	oneOf := func(legend string, values []string, setting *string) *node {
		labels := make([]string, len(values))
		for i, value := range values {
			labels[i] = speech.Capital(value)
		}
		return r.choice(legend, labels, slices.Index(values, *setting), func(i int) {
			a.Adjust(func(*app.Settings) { *setting = values[i] })
		})
	}
	toggle := func(label string, setting *bool) *node {
		return r.checkbox(label, *setting, true, func(on bool) { a.Adjust(func(*app.Settings) { *setting = on }) })
	}
	return div("form",
		oneOf("Theme", app.Themes, &s.Theme),
		oneOf("Board", app.Boards, &s.Board).also("swatches"),
		div("",
			toggle("Sound", &s.Sound),
			toggle("Coordinates", &s.Coordinates),
			toggle("Show legal moves", &s.MoveHints),
			toggle("Always promote to a queen", &s.AutoQueen),
			toggle("Claim draws by hand", &s.ClaimByHand),
		),
	)
}
