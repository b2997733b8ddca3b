package fit

import "golang.org/x/sys/cpu"

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		gather, scatter = gatherAVX2, scatterAVX2
	}
}

func gatherAVX2(sum, matrix []float32, rows []uint16, scales []float32)
func scatterAVX2(delta, matrix []float32, rows []uint16, scales []float32)
