#include "textflag.h"

// Go can neither preempt this function nor move the stack under it. The walk ends where the chain leaves the
// goroutine's stack, whose bounds are the first two words of its g: at its base, or at a call from C.

// func Fill(pcs []uintptr) int
TEXT ·Fill(SB), NOSPLIT|NOFRAME, $0-32
	MOVQ pcs_base+0(FP), DI
	MOVQ pcs_len+8(FP), CX
	MOVQ (TLS), DX
	MOVQ BP, SI
	XORL AX, AX

next:
	CMPQ AX, CX
	JGE  done
	CMPQ SI, 0(DX)
	JCS  done
	CMPQ SI, 8(DX)
	JCC  done
	MOVQ 8(SI), BX
	MOVQ BX, (DI)(AX*8)
	MOVQ (SI), SI
	INCQ AX
	JMP  next

done:
	MOVQ AX, ret+24(FP)
	RET
