#include "go_asm.h"
#include "textflag.h"

#define ADD_SUB(at) VMOVDQU64 at(DI)(AX*1), Z0; VPADDW at(SI)(AX*1), Z0, Z0; VPSUBW at(DX)(AX*1), Z0, Z0; VMOVDQU64 Z0, at(DI)(AX*1)
#define CLIP(at, Z) VPMAXSW at(SI)(AX*2), Z2, Z; VPMINSW Z3, Z, Z
#define QUAD(n, Z) VPBROADCASTD (4*n)(DX), Z4; VPDPBUSD (64*n)(SI), Z4, Z

TEXT ·addSubAVX512(SB), NOSPLIT, $0-24
	MOVQ sum+0(FP), DI
	MOVQ add+8(FP), SI
	MOVQ sub+16(FP), DX
	XORQ AX, AX

neurons:
	ADD_SUB(0)
	ADD_SUB(64)
	ADD_SUB(128)
	ADD_SUB(192)
	ADDQ $256, AX
	CMPQ AX, $(2*const_width)
	JLT  neurons
	VZEROUPPER
	RET

TEXT ·pairAVX512(SB), NOSPLIT, $0-16
	MOVQ         products+0(FP), DI
	MOVQ         sum+8(FP), SI
	VPXORQ       Z2, Z2, Z2
	MOVL         $127, AX
	VPBROADCASTW AX, Z3
	XORQ         AX, AX

neurons:
	CLIP(0, Z0)
	CLIP(const_width, Z1)
	VPMULLW Z1, Z0, Z0
	VPSRLW  $7, Z0, Z0
	VPMOVWB Z0, Y0
	VMOVDQU Y0, (DI)(AX*1)
	ADDQ    $32, AX
	CMPQ    AX, $(const_width/2)
	JLT     neurons
	VZEROUPPER
	RET

TEXT ·denseAVX512(SB), NOSPLIT, $0-64
	MOVQ      sums+0(FP), DI
	MOVQ      bias+8(FP), AX
	MOVQ      weights_base+16(FP), SI
	MOVQ      inputs_base+40(FP), DX
	MOVQ      inputs_len+48(FP), CX
	VMOVDQU32 (AX), Z0
	VPXORQ    Z1, Z1, Z1
	VPXORQ    Z2, Z2, Z2
	VPXORQ    Z3, Z3, Z3

quads:
	QUAD(0, Z0)
	QUAD(1, Z1)
	QUAD(2, Z2)
	QUAD(3, Z3)
	ADDQ      $256, SI
	ADDQ      $16, DX
	SUBQ      $16, CX
	JGT       quads
	VPADDD    Z1, Z0, Z0
	VPADDD    Z3, Z2, Z2
	VPADDD    Z2, Z0, Z0
	VMOVDQU32 Z0, (DI)
	VZEROUPPER
	RET
