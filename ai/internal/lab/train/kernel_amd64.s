#include "go_asm.h"
#include "textflag.h"

// Gather and scatter work on 64 neurons at a time, held in Y0 to Y7.
#define EACH(OP) OP(0, Y0); OP(32, Y1); OP(64, Y2); OP(96, Y3); OP(128, Y4); OP(160, Y5); OP(192, Y6); OP(224, Y7)
#define CLEAR(at, Y) VXORPS Y, Y, Y
#define LOAD(at, Y) VMOVUPS at(DI)(R8*1), Y
#define STORE(at, Y) VMOVUPS Y, at(DI)(R8*1)
#define ADD_ROW(at, Y) VADDPS at(AX), Y, Y
#define ADD_TO_ROW(at, Y) VADDPS at(AX), Y, Y8; VMOVUPS Y8, at(AX)

// ROW points AX at the current 64 neurons of the BX'th listed row.
#define ROW MOVWQZX (DX)(BX*2), AX; IMULQ $const_vectorBytes, AX; ADDQ SI, AX; ADDQ R8, AX
#define NEXT_ROW(label) INCQ BX; CMPQ BX, CX; JLT label
#define NEXT(bytes, label) ADDQ $bytes, R8; CMPQ R8, $const_vectorBytes; JLT label

// BOUNDS fills Y14 with zeros and Y13 with ones, for CLIP.
#define BOUNDS VXORPS Y14, Y14, Y14; MOVL $0x3f800000, AX; VMOVD AX, X13; VBROADCASTSS X13, Y13
#define CLIP(at, Y) VMAXPS at(DI)(R8*1), Y14, Y; VMINPS Y13, Y, Y
#define WEIGH(at, Y) CLIP(at, Y8); VMULPS Y8, Y8, Y8; VFMADD231PS at(SI)(R8*1), Y8, Y

TEXT ·gatherAVX2(SB), NOSPLIT, $0-40
	MOVQ sum+0(FP), DI
	MOVQ rows+8(FP), SI
	MOVQ listed_base+16(FP), DX
	MOVQ listed_len+24(FP), CX
	XORQ R8, R8

neurons:
	EACH(CLEAR)
	XORQ BX, BX

row:
	ROW
	EACH(ADD_ROW)
	NEXT_ROW(row)
	EACH(STORE)
	NEXT(256, neurons)
	VZEROUPPER
	RET

TEXT ·scatterAVX2(SB), NOSPLIT, $0-40
	MOVQ delta+0(FP), DI
	MOVQ rows+8(FP), SI
	MOVQ listed_base+16(FP), DX
	MOVQ listed_len+24(FP), CX
	XORQ R8, R8

neurons:
	EACH(LOAD)
	XORQ BX, BX

row:
	ROW
	EACH(ADD_TO_ROW)
	NEXT_ROW(row)
	NEXT(256, neurons)
	VZEROUPPER
	RET

TEXT ·forwardAVX2(SB), NOSPLIT, $0-20
	MOVQ sum+0(FP), DI
	MOVQ weights+8(FP), SI
	BOUNDS
	CLEAR(0, Y0)
	CLEAR(0, Y1)
	XORQ R8, R8

neurons:
	WEIGH(0, Y0)
	WEIGH(32, Y1)
	NEXT(64, neurons)
	VADDPS       Y1, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VMOVSS       X0, ret+16(FP)
	VZEROUPPER
	RET

TEXT ·backwardAVX2(SB), NOSPLIT, $0-28
	MOVQ         sum+0(FP), DI
	MOVQ         weights+8(FP), SI
	MOVQ         gradient+16(FP), DX
	VBROADCASTSS slope+24(FP), Y12
	BOUNDS
	XORQ         R8, R8

neurons:
	CLIP(0, Y0)
	VMULPS      Y12, Y0, Y1        // slope * x
	VMOVUPS     (DX)(R8*1), Y2
	VFMADD231PS Y0, Y1, Y2
	VMOVUPS     Y2, (DX)(R8*1)
	VADDPS      Y1, Y1, Y1
	VMULPS      (SI)(R8*1), Y1, Y1
	VCMPPS      $1, Y13, Y0, Y0    // x < 1
	VANDPS      Y0, Y1, Y1
	STORE(0, Y1)
	NEXT(32, neurons)
	VZEROUPPER
	RET
