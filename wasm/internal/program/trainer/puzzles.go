package trainer

import "github.com/tabiya/tabiya/wasm/internal/view/frame"

func addPuzzles(p *frame.Program) { add(p) }
