//go:build go1.27 && !purego

package nnue

// Kernel names the code that does the network's arithmetic.
func Kernel() string { return "simd128" }

//go:noescape
func addSub(dst, src *Vector, add, sub *Row)

//go:noescape
func activate(src, weights *Vector) int32

//go:noescape
func move(dst, src *Vector, add, sub *Row, weights *Vector) int32

//go:noescape
func capture(dst, src *Vector, add, sub, taken *Row, weights *Vector) int32
