#include "go_asm.h"
#include "textflag.h"

// A block of neurons is held in Z0 to Z7: the sums of 32 words, then of their high halves, and so on.
#define EACH(OP) OP(0, Z0, Z1); OP(1, Z2, Z3); OP(2, Z4, Z5); OP(3, Z6, Z7)
#define CLEAR(n, W, H) VPXORQ W, W, W; VPXORQ H, H, H
#define ADD_ROW(n, W, H) VMOVDQU64 (64*n)(AX), Z8; VPADDW Z8, W, W; VPMULHRSW Z9, Z8, Z8; VPADDW Z8, H, H
#define STORE(n, W, H) VPSLLW $8, H, Z8; VPSUBW Z8, W, W; VMOVDQU64 W, (128*n)(DI); VMOVDQU64 H, (128*n+64)(DI)

// BOUNDS fills Z14 with zeros and Z15 with ones, for CLIP.
#define BOUNDS VPXORQ Z14, Z14, Z14; MOVL $const_hiddenOne, AX; VPBROADCASTW AX, Z15
#define CLIP(at) VPMAXSW at(SI)(AX*2), Z14, Z1; VPMINSW Z15, Z1, Z1
#define WEIGH(at) CLIP(at); VPMULLW at(DX)(AX*2), Z1, Z2; VPMADDWD Z1, Z2, Z2; VPADDD Z2, Z0, Z0

// NEXT moves AX on by so many neurons, and loops while there are more.
#define NEXT(count, label) ADDQ $count, AX; CMPQ AX, $const_width; JLT label

TEXT ·packAVX512(SB), NOSPLIT, $0-16
	MOVQ         packed+0(FP), DI
	MOVQ         row+8(FP), SI
	MOVL         $-127, AX
	VPBROADCASTW AX, Z2
	XORQ         AX, AX

neurons:
	PREFETCHT1 (2*const_width)(DI)(AX*1) // the next sample's slopes
	VPMOVSXBW  (SI)(AX*1), Z0
	VPMOVSXBW  const_span(SI)(AX*1), Z1
	VPMAXSW    Z2, Z1, Z1
	VPSLLW     $8, Z1, Z1
	VPADDW     Z1, Z0, Z0
	VMOVDQU64  Z0, (DI)(AX*1)
	NEXT(64, neurons)
	VZEROUPPER
	RET

TEXT ·gatherAVX512(SB), NOSPLIT, $0-64
	MOVQ         sum+0(FP), DI
	MOVQ         rows_base+8(FP), SI
	MOVQ         listed_base+32(FP), DX
	MOVQ         listed_len+40(FP), CX
	MOVQ         column+56(FP), AX
	ADDQ         AX, SI
	LEAQ         (DI)(AX*2), DI
	MOVL         $128, AX
	VPBROADCASTW AX, Z9 // multiplying by this divides by 256, and rounds
	EACH(CLEAR)

row:
	MOVWQZX (DX), AX
	IMULQ   $const_width, AX
	ADDQ    SI, AX
	EACH(ADD_ROW)
	ADDQ    $2, DX
	DECQ    CX
	JGT     row
	EACH(STORE)
	VZEROUPPER
	RET

TEXT ·forwardAVX512(SB), NOSPLIT, $0-20
	MOVQ   sum+0(FP), SI
	MOVQ   weights+8(FP), DX
	BOUNDS
	VPXORQ Z0, Z0, Z0
	XORQ   AX, AX

neurons:
	WEIGH(0)
	WEIGH(64)
	NEXT(64, neurons)
	VEXTRACTI64X4 $1, Z0, Y1
	VPADDD        Y1, Y0, Y0
	VEXTRACTI128  $1, Y0, X1
	VPADDD        X1, X0, X0
	VPHADDD       X0, X0, X0
	VPHADDD       X0, X0, X0
	VMOVD         X0, AX
	MOVL          AX, ret+16(FP)
	VZEROUPPER
	RET

TEXT ·backwardAVX512(SB), NOSPLIT, $0-36
	MOVQ         slopes+0(FP), DI
	MOVQ         gradient+8(FP), BX
	MOVQ         sum+16(FP), SI
	MOVQ         weights+24(FP), DX
	MOVWLZX      slope+32(FP), AX
	VPBROADCASTW AX, Z11
	MOVWLZX      dither+34(FP), AX
	VPBROADCASTW AX, Z12
	VPSRAW       $(const_outputShift-const_inputShift), Z12, Z13
	BOUNDS
	XORQ         AX, AX

neurons:
	CLIP(0)
	VPMULLW   Z1, Z1, Z2
	VPMULHRSW Z11, Z2, Z2
	VPADDW    Z12, Z2, Z2
	VPSRAW    $const_outputShift, Z2, Z2
	VPADDW    (BX)(AX*2), Z2, Z2
	VMOVDQU64 Z2, (BX)(AX*2)
	VPCMPGTW  Z1, Z15, K1                // not clipped at the top
	VPMULLW.Z (DX)(AX*2), Z1, K1, Z3
	VPMULHRSW Z11, Z3, Z3
	VPADDW    Z13, Z3, Z3
	VPSRAW    $const_inputShift, Z3, Z3
	VPMOVSWB  Z3, Y3
	VMOVDQU   Y3, (DI)(AX*1)
	NEXT(32, neurons)
	VZEROUPPER
	RET

TEXT ·widenAVX512(SB), NOSPLIT, $0-48
	MOVQ totals_base+0(FP), DI
	MOVQ parts_base+24(FP), SI
	MOVQ parts_len+32(FP), CX
	XORQ AX, AX

neurons:
	PREFETCHT1 (4*const_width)(DI)(AX*4) // the next row, which is wanted soon
	VPMOVSXWD (SI)(AX*2), Z0
	VPADDD    (DI)(AX*4), Z0, Z0
	VMOVDQU32 Z0, (DI)(AX*4)
	ADDQ      $16, AX
	CMPQ      AX, CX
	JLT       neurons
	VZEROUPPER
	RET

TEXT ·descendAVX512(SB), NOSPLIT, $0-32
	MOVQ         p+0(FP), DI
	MOVQ         gradient+8(FP), SI
	MOVQ         rounded+16(FP), DX
	MOVQ         s+24(FP), BX
	VBROADCASTSS adamStep_limit(BX), Z13
	VPXORQ       Z14, Z14, Z14
	VSUBPS       Z13, Z14, Z12
	XORQ         AX, AX

neurons:
	VCVTDQ2PS        (SI)(AX*4), Z0
	VMOVDQU32        Z14, (SI)(AX*4)
	VMULPS.BCST      adamStep_unit(BX), Z0, Z0
	VADDPS.BCST      adamStep_floor(BX), Z0, Z0       // g
	VMOVUPS          parameters_Mean(DI)(AX*4), Z1
	VSUBPS           Z1, Z0, Z3
	VFMADD231PS.BCST adamStep_meanRate(BX), Z3, Z1
	VMOVUPS          Z1, parameters_Mean(DI)(AX*4)
	VMOVUPS          parameters_Square(DI)(AX*4), Z2
	VFMSUB213PS      Z2, Z0, Z0
	VFMADD231PS.BCST adamStep_squareRate(BX), Z0, Z2
	VMOVUPS          Z2, parameters_Square(DI)(AX*4)
	VSQRTPS          Z2, Z2
	VADDPS.BCST      adamStep_epsilon(BX), Z2, Z2
	VDIVPS           Z2, Z1, Z1
	VMOVUPS          parameters_Weights(DI)(AX*4), Z0
	VMULPS.BCST      adamStep_decayFactor(BX), Z0, Z0
	VFNMADD231PS.BCST adamStep_stepSize(BX), Z1, Z0
	VMAXPS           Z12, Z0, Z0
	VMINPS           Z13, Z0, Z0
	VMOVUPS          Z0, parameters_Weights(DI)(AX*4)
	VCVTPS2DQ        Z0, Z0
	VPMOVSDB         Z0, X0
	VMOVDQU          X0, (DX)(AX*1)
	NEXT(16, neurons)
	VZEROUPPER
	RET
