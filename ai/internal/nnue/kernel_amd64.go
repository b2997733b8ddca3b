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

func addSub(dst, src, add, sub *Vector) {
	if cpu.X86.HasAVX2 {
		addSubAVX2(dst, src, add, sub)
	} else {
		addSubPlain(dst, src, add, sub)
	}
}

func addSubSub(dst, src, add, sub, sub2 *Vector) {
	if cpu.X86.HasAVX2 {
		addSubSubAVX2(dst, src, add, sub, sub2)
	} else {
		addSubSubPlain(dst, src, add, sub, sub2)
	}
}

func activate(us, them *Vector, weights *[2]Vector) int32 {
	if cpu.X86.HasAVX2 {
		return activateAVX2(us, them, weights)
	}
	return activatePlain(us, them, weights)
}

//go:noescape
func addSubAVX2(dst, src, add, sub *Vector)

//go:noescape
func addSubSubAVX2(dst, src, add, sub, sub2 *Vector)

//go:noescape
func activateAVX2(us, them *Vector, weights *[2]Vector) int32
