//go:build !purego

package nnue

import "golang.org/x/sys/cpu"

// Kernel names the code that does the network's arithmetic.
func Kernel() string {
	if cpu.X86.HasAVX2 {
		return "avx2"
	}
	return "plain"
}

func addSub(dst, src *Vector, add, sub *Row) {
	if cpu.X86.HasAVX2 {
		addSubAVX2(dst, src, add, sub)
	} else {
		addSubPlain(dst, src, add, sub)
	}
}

func activate(src, weights *Vector) int32 {
	if cpu.X86.HasAVX2 {
		return activateAVX2(src, weights)
	}
	return activatePlain(src, weights)
}

func move(dst, src *Vector, add, sub *Row, weights *Vector) int32 {
	if cpu.X86.HasAVX2 {
		return moveAVX2(dst, src, add, sub, weights)
	}
	return movePlain(dst, src, add, sub, weights)
}

func capture(dst, src *Vector, add, sub, taken *Row, weights *Vector) int32 {
	if cpu.X86.HasAVX2 {
		return captureAVX2(dst, src, add, sub, taken, weights)
	}
	return capturePlain(dst, src, add, sub, taken, weights)
}

//go:noescape
func addSubAVX2(dst, src *Vector, add, sub *Row)

//go:noescape
func activateAVX2(src, weights *Vector) int32

//go:noescape
func moveAVX2(dst, src *Vector, add, sub *Row, weights *Vector) int32

//go:noescape
func captureAVX2(dst, src *Vector, add, sub, taken *Row, weights *Vector) int32
