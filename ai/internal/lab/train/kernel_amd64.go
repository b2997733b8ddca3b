package train

import (
	"golang.org/x/sys/cpu"

	"github.com/tabiya/tabiya/ai/internal/nnue"
)

// vectorBytes is for the assembly, which needs it to be a multiple of 256.
const vectorBytes = 4 * nnue.Width

var _ = [1]int{}[vectorBytes%256]

func fastest() kernels {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasFMA {
		return plain
	}
	return kernels{gatherAVX2, scatterAVX2, forwardAVX2, backwardAVX2}
}

func gatherAVX2(sum *vector, rows *inputLayer, listed []uint16)
func scatterAVX2(delta *vector, rows *inputLayer, listed []uint16)
func forwardAVX2(sum, weights *vector) float32
func backwardAVX2(sum, weights, gradient *vector, slope float32)
