//go:build purego || !(amd64 || (wasm && go1.27))

package nnue

// Kernel names the code that does the network's arithmetic.
func Kernel() string { return "plain" }

func addSub(dst, src, add, sub *Vector) { addSubPlain(dst, src, add, sub) }

func addSubSub(dst, src, add, sub, sub2 *Vector) { addSubSubPlain(dst, src, add, sub, sub2) }

func activate(us, them *Vector, weights *[2]Vector) int32 { return activatePlain(us, them, weights) }
