package trainer

import (
	"github.com/tabiya/tabiya/wasm/internal/view/frame"
	"github.com/tabiya/tabiya/wasm/internal/view/practiceview"
)

func addPuzzles(p *frame.Program) { add(p, practiceview.Activities...) }
