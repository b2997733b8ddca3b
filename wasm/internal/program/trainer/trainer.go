// Package trainer is the full program with training added. Its activities take the
// places of the full program's stand-ins.
package trainer

import (
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/program/full"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/frame"
)

// Program returns it.
func Program(platform Platform) *frame.Program {
	p := full.Program(platform)
	addPuzzles(p)
	addProgress(p)
	addOpenings(p)
	addBringing(p, platform)
	return p
}

// add puts each activity in the place of the one with its mode, or else last.
func add(p *frame.Program, activities ...view.Activity) {
	for _, a := range activities {
		i := slices.IndexFunc(p.Activities, func(other view.Activity) bool { return other.Kind.Mode == a.Kind.Mode })
		if i < 0 {
			p.Activities = append(p.Activities, a)
		} else {
			p.Activities[i] = a
		}
	}
}
