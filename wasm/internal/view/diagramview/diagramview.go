// Package diagramview draws a diagram, which is the board and no more.
package diagramview

import (
	"github.com/tabiya/tabiya/wasm/internal/activity/diagram"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// Activity is the diagram with its view.
var Activity = view.For(&diagram.Kind, func(*view.Context, *diagram.Diagram) view.Panel { return view.Panel{Class: "diagram"} })
