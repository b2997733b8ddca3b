#include "textflag.h"

// Both kernels hold one chunk of the vector in Y0 to Y3 while they walk the rows.
// AX is that chunk and BX the same column of the matrix; R8 is a row's length and
// R9 what is left of it, in bytes; SI is the rows, CX their number and DI their scales.

#define LOAD_CHUNK \
	VMOVUPS (AX), Y0; VMOVUPS 32(AX), Y1; VMOVUPS 64(AX), Y2; VMOVUPS 96(AX), Y3; \
	XORQ DX, DX

// NEXT_ROW points R10 at row number DX, and fills Y4 with its scale.
#define NEXT_ROW \
	MOVWQZX (SI)(DX*2), R10; IMULQ R8, R10; ADDQ BX, R10; \
	VBROADCASTSS (DI)(DX*4), Y4; INCQ DX

#define ADD_TO_ROW(at, delta) \
	VMOVUPS at(R10), Y5; VFMADD231PS delta, Y4, Y5; VMOVUPS Y5, at(R10)

TEXT ·gatherAVX2(SB), NOSPLIT, $0-96
	MOVQ sum_base+0(FP), AX
	MOVQ sum_len+8(FP), R8
	MOVQ matrix_base+24(FP), BX
	MOVQ rows_base+48(FP), SI
	MOVQ rows_len+56(FP), CX
	MOVQ scales_base+72(FP), DI
	SHLQ $2, R8
	MOVQ R8, R9
	TESTQ CX, CX
	JZ   done

chunk:
	LOAD_CHUNK

row:
	NEXT_ROW
	VFMADD231PS (R10), Y4, Y0
	VFMADD231PS 32(R10), Y4, Y1
	VFMADD231PS 64(R10), Y4, Y2
	VFMADD231PS 96(R10), Y4, Y3
	CMPQ DX, CX
	JLT  row
	VMOVUPS Y0, (AX); VMOVUPS Y1, 32(AX); VMOVUPS Y2, 64(AX); VMOVUPS Y3, 96(AX)
	ADDQ $128, AX
	ADDQ $128, BX
	SUBQ $128, R9
	JGT  chunk

done:
	VZEROUPPER
	RET

TEXT ·scatterAVX2(SB), NOSPLIT, $0-96
	MOVQ delta_base+0(FP), AX
	MOVQ delta_len+8(FP), R8
	MOVQ matrix_base+24(FP), BX
	MOVQ rows_base+48(FP), SI
	MOVQ rows_len+56(FP), CX
	MOVQ scales_base+72(FP), DI
	SHLQ $2, R8
	MOVQ R8, R9
	TESTQ CX, CX
	JZ   done

chunk:
	LOAD_CHUNK

row:
	NEXT_ROW
	ADD_TO_ROW(0, Y0)
	ADD_TO_ROW(32, Y1)
	ADD_TO_ROW(64, Y2)
	ADD_TO_ROW(96, Y3)
	CMPQ DX, CX
	JLT  row
	ADDQ $128, AX
	ADDQ $128, BX
	SUBQ $128, R9
	JGT  chunk

done:
	VZEROUPPER
	RET
