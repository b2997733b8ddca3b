package fit

// chunk is how many numbers the vector kernels handle at once. Every width is a multiple of it.
const chunk = 32

// gatherPlain adds the listed rows of a matrix to sum, each times its scale.
func gatherPlain(sum, matrix []float32, rows []uint16, scales []float32) {
	for i, row := range rows {
		for j, weight := range matrix[int(row)*len(sum):][:len(sum)] {
			sum[j] += scales[i] * weight
		}
	}
}

// scatterPlain adds delta to the listed rows of a matrix, times each one's scale.
func scatterPlain(delta, matrix []float32, rows []uint16, scales []float32) {
	for i, row := range rows {
		for j, d := range delta {
			matrix[int(row)*len(delta)+j] += scales[i] * d
		}
	}
}

// The kernels in use: vector ones where the processor has them.
var gather, scatter = gatherPlain, scatterPlain
