package trainer

import (
	"github.com/tabiya/tabiya/wasm/internal/cards"
	"github.com/tabiya/tabiya/wasm/internal/cards/ownmistakes"
	"github.com/tabiya/tabiya/wasm/internal/view/frame"
	"github.com/tabiya/tabiya/wasm/internal/view/progressview"
	"github.com/tabiya/tabiya/wasm/internal/view/queueview"
)

func addProgress(p *frame.Program) {
	add(p, progressview.Activity, queueview.Activity)
	serve(p, cards.Of)
	serve(p, ownmistakes.Of)
}
