package main

import "github.com/tabiya/tabiya/ai/internal/nnue"

// avx2 writes a kernel for amd64. DI counts the neurons, Y0 holds the sums, and Y1 and Y2 the bounds.
func (l *listing) avx2(k kernel) {
	r := l.function(k, "AVX2", "MOVQ", "AX", "BX", "CX", "DX", "SI", "R8")
	if k.activates() {
		l.line("VPXOR Y0, Y0, Y0; VPXOR Y1, Y1, Y1; MOVL $%d, DI; VMOVD DI, X2; VPBROADCASTW X2, Y2", nnue.HiddenOne)
	}
	l.line("XORQ DI, DI")
	l.WriteString("neurons:\n")
	for at := 0; at < stride; at += 16 {
		l.line("VMOVDQU %d(%s)(DI*2), Y3", 2*at, r["src"])
		operation := "VPADDW"
		for _, row := range k.rows() {
			l.line("VPMOVSXBW %d(%s)(DI*1), Y4; %s Y4, Y3, Y3", at, r[row], operation)
			operation = "VPSUBW"
		}
		if k.updates() {
			l.line("VMOVDQU Y3, %d(%s)(DI*2)", 2*at, r["dst"])
		}
		if k.activates() {
			l.line("VPMAXSW Y1, Y3, Y3; VPMINSW Y2, Y3, Y3; VPMULLW %d(%s)(DI*2), Y3, Y4; VPMADDWD Y3, Y4, Y4; VPADDD Y4, Y0, Y0", 2*at, r["weights"])
		}
	}
	l.line("ADDQ $%d, DI; CMPQ DI, $%d; JLT neurons", stride, nnue.Width)
	if k.activates() {
		l.line("VEXTRACTI128 $1, Y0, X1; VPADDD X1, X0, X0; VPHADDD X0, X0, X0; VPHADDD X0, X0, X0; VMOVD X0, AX")
		l.line("MOVL AX, ret+%d(FP)", 8*len(k.args))
	}
	l.line("VZEROUPPER; RET")
}
