package trainer

import "github.com/tabiya/tabiya/wasm/internal/view/frame"

func addOpenings(p *frame.Program) { add(p) }
