//go:build purego || !(amd64 || (wasm && go1.27))

package nnue

// Kernel names the code that does the network's arithmetic.
func Kernel() string { return "plain" }

func addSub(dst, src *Vector, add, sub *Row) { addSubPlain(dst, src, add, sub) }

func activate(src, weights *Vector) int32 { return activatePlain(src, weights) }

func move(dst, src *Vector, add, sub *Row, weights *Vector) int32 {
	return movePlain(dst, src, add, sub, weights)
}

func capture(dst, src *Vector, add, sub, taken *Row, weights *Vector) int32 {
	return capturePlain(dst, src, add, sub, taken, weights)
}
