package rating

import (
	"slices"
	"strconv"

	"github.com/tabiya/tabiya/wasm/internal/library"
)

// StepOf is what the game with that seed did to the rating, if it counted.
func (l *Ledger) StepOf(seed int) (step Step, counted bool) {
	id := strconv.Itoa(seed)
	entry := slices.IndexFunc(l.entries, func(e library.Entry) bool { return e.ID == id })
	if entry < 0 {
		return Step{}, false
	}
	for _, step := range slices.Backward(l.Steps()) {
		if step.String() == l.entries[entry].Summary {
			return step, true
		}
	}
	return Step{}, false
}
