package train

import (
	"golang.org/x/sys/cpu"

	"github.com/tabiya/tabiya/ai/internal/nnue"
)

// The assembly can only see this package's constants.
//
//nolint:unused // by Go
const (
	width     = nnue.Width
	hiddenOne = nnue.HiddenOne
)

func fastest() kernels {
	if !cpu.X86.HasAVX512BW {
		return plain
	}
	return kernels{packAVX512, gatherAVX512, forwardAVX512, backwardAVX512, widenAVX512, descendAVX512}
}

func packAVX512(packed *packedRow, row *nnue.Row)
func gatherAVX512(sum *nnue.Vector, rows []packedRow, listed []uint16, column int)
func forwardAVX512(sum, weights *nnue.Vector) int32
func backwardAVX512(slopes *nnue.Row, gradient, sum, weights *nnue.Vector, slope, dither int16)
func widenAVX512(totals []int32, parts []int16)
func descendAVX512(p *parameters, gradient *totals, rounded *nnue.Row, s *adamStep)
