package trainer

import (
	"github.com/tabiya/tabiya/wasm/internal/cards"
	"github.com/tabiya/tabiya/wasm/internal/view/frame"
)

func addProgress(p *frame.Program) { serve(p, cards.Of) }
