//go:build go1.27 && !purego

package nnue

// Kernel names the code that does the network's arithmetic.
func Kernel() string { return "simd128" }

//go:noescape
func addSub(dst, src, add, sub *Vector)

//go:noescape
func addSubSub(dst, src, add, sub, sub2 *Vector)

//go:noescape
func activate(us, them *Vector, weights *[2]Vector) int32
