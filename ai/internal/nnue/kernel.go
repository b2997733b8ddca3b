package nnue

// These plain kernels define the arithmetic. The vector ones must match them
// bit for bit, overflow included, so that every platform searches the same tree.

// addSubPlain sets dst to src + add - sub.
func addSubPlain(dst, src *Vector, add, sub *Row) {
	for i := range dst {
		dst[i] = src[i] + int16(add[i]) - int16(sub[i])
	}
}

// activatePlain returns the weighted sum of an accumulator, clipped and squared.
func activatePlain(src, weights *Vector) (sum int32) {
	for i, x := range src {
		x = min(max(x, 0), HiddenOne)
		sum += int32(x*weights[i]) * int32(x)
	}
	return sum
}

// movePlain is addSubPlain and then activatePlain. A vector kernel does both in one
// pass, and so has arithmetic to get on with while it waits for the rows.
func movePlain(dst, src *Vector, add, sub *Row, weights *Vector) int32 {
	addSubPlain(dst, src, add, sub)
	return activatePlain(dst, weights)
}

// capturePlain is movePlain with a further row to take away.
func capturePlain(dst, src *Vector, add, sub, taken *Row, weights *Vector) int32 {
	for i := range dst {
		dst[i] = src[i] + int16(add[i]) - int16(sub[i]) - int16(taken[i])
	}
	return activatePlain(dst, weights)
}
