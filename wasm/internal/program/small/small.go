// Package small is the page program for boards that only show a game or a diagram, or
// set a puzzle. It has no engine and stores nothing. web/src/programs.js says which
// boards it is enough for.
package small

import (
	"github.com/tabiya/tabiya/wasm/internal/activity/drill/puzzle"
	"github.com/tabiya/tabiya/wasm/internal/share"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/diagramview"
	"github.com/tabiya/tabiya/wasm/internal/view/drillview"
	"github.com/tabiya/tabiya/wasm/internal/view/frame"
	"github.com/tabiya/tabiya/wasm/internal/view/openview"
	"github.com/tabiya/tabiya/wasm/internal/view/viewerview"
)

// Program returns it.
func Program() *frame.Program {
	return &frame.Program{
		Activities: []view.Activity{
			viewerview.Activity(nil),
			drillview.Activity(&puzzle.Kind),
			diagramview.Activity,
		},
		Links:   share.Offers,
		Dialogs: []view.Dialog{openview.List(nil), openview.Doubt},
	}
}
