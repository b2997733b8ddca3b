package trainer

import (
	"github.com/tabiya/tabiya/wasm/internal/program/full"
	"github.com/tabiya/tabiya/wasm/internal/view/frame"
)

// Platform is what the trainer needs of a browser.
type Platform interface{ full.Platform }

func addBringing(p *frame.Program, _ Platform) { add(p) }
