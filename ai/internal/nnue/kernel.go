package nnue

// These plain kernels define the arithmetic. The vector ones must match them
// bit for bit, overflow included, so that every platform searches the same tree.

// addSubPlain sets dst to src + add - sub.
func addSubPlain(dst, src, add, sub *Vector) {
	for i := range dst {
		dst[i] = src[i] + add[i] - sub[i]
	}
}

// addSubSubPlain sets dst to src + add - sub - sub2.
func addSubSubPlain(dst, src, add, sub, sub2 *Vector) {
	for i := range dst {
		dst[i] = src[i] + add[i] - sub[i] - sub2[i]
	}
}

// activatePlain returns the weighted sum of both accumulators, clipped and squared.
func activatePlain(us, them *Vector, weights *[2]Vector) (sum int32) {
	for i := range us {
		a, b := min(max(us[i], 0), HiddenOne), min(max(them[i], 0), HiddenOne)
		sum += int32(a*weights[0][i])*int32(a) + int32(b*weights[1][i])*int32(b)
	}
	return sum
}
