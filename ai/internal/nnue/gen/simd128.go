package main

import (
	"fmt"

	"github.com/tabiya/tabiya/ai/internal/nnue"
)

// simd128 writes a kernel for WebAssembly. R6 counts down, V0 holds the sums, and V1 and V2 the bounds.
func (l *listing) simd128(k kernel) {
	r := l.function(k, "", "MOVD", "R0", "R1", "R2", "R3", "R4", "R5")
	if k.activates() {
		l.line("I32Const $0; I32x4Splat; Tee V0; Set V1; I32Const $%d; I32x4Splat; Set V2", nnue.HiddenOne*0x10001)
	}
	l.line("MOVD $%d, R6", nnue.Width/stride)
	l.WriteString("neurons:\n")
	l.line("Loop")
	for at := 0; at < stride; at += 16 {
		l.sixteenNeurons(k, r, at)
	}
	for _, arg := range k.args {
		bytes := 2 * stride
		if isRow(arg) {
			bytes = stride
		}
		l.line("Get %[1]s; I64Const $%[2]d; I64Add; Set %[1]s", r[arg], bytes)
	}
	l.line("Get R6; I64Const $1; I64Sub; Tee R6; I32WrapI64; BrIf neurons")
	l.line("End")
	if k.activates() {
		l.line("Get SP; Get V0; I32x4ExtractLane $0")
		for lane := 1; lane < 4; lane++ {
			// The assembler reads the lane from the second operand, and ignores the first.
			l.line("Get V0; I32x4ExtractLane $0, $%d; I32Add", lane)
		}
		l.line("I32Store ret+%d(FP)", 8*len(k.args))
	}
	l.line("RET")
}

// sixteenNeurons loads their bytes of each row into V4 and on, and works on them in two halves.
// V128Load8x8S would be simpler, but Go 1.27.3 leaves out its operands.
func (l *listing) sixteenNeurons(k kernel, registers map[string]string, at int) {
	load := func(arg string, offset int) string {
		return fmt.Sprintf("Get %s; I32WrapI64; V128Load $%d", registers[arg], offset)
	}
	for i, row := range k.rows() {
		l.line("%s; Set V%d", load(row, at), 4+i)
	}
	for half, extend := range []string{"I16x8ExtendLowI8x16S", "I16x8ExtendHighI8x16S"} {
		offset := 2*at + 16*half
		steps, operation := load("src", offset), "I16x8Add"
		for i := range k.rows() {
			steps += fmt.Sprintf("; Get V%d; %s; %s", 4+i, extend, operation)
			operation = "I16x8Sub"
		}
		l.line("%s; Set V3", steps)
		if k.updates() {
			// Go 1.27.3 drops the offset of V128Store, so it is added to the address.
			l.line("Get %s; I32WrapI64; I32Const $%d; I32Add; Get V3; V128Store $0", registers["dst"], offset)
		}
		if k.activates() {
			l.line("Get V3; Get V1; I16x8MaxS; Get V2; I16x8MinS; Tee V3; %s; I16x8Mul; Get V3; I32x4DotI16x8S; Get V0; I32x4Add; Set V0",
				load("weights", offset))
		}
	}
}
