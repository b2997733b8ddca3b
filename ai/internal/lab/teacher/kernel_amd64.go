package teacher

import "golang.org/x/sys/cpu"

func fastest() kernels {
	if !cpu.X86.HasAVX512BW || !cpu.X86.HasAVX512VNNI {
		return plain
	}
	return kernels{addSubAVX512, pairAVX512, denseAVX512}
}

func addSubAVX512(sum, add, sub *vector)
func pairAVX512(products *[width / 2]uint8, sum *vector)
func denseAVX512(sums, bias *[lanes]int32, weights []quad, inputs []uint8)
