package shrink

import "slices"

var (
	dispatching = idiom{{localGet, resumeAt}, {brTable}}
	jumping     = idiom{{i32Const}, {localSet, resumeAt}, {br}}
)

// jumpDirectly takes forward jumps straight to their labels. The assembler sends
// every jump back to the top of the function, and through the table there.
func jumpDirectly(code []instruction) (direct []instruction) {
	var open, table []int // labels, by the index of the instruction that opens each
	for i := 0; i < len(code); i++ {
		in := code[i]
		switch {
		case block <= in.op() && in.op() <= ifThen:
			open = append(open, i)
		case in.op() == end && len(open) > 0:
			open = open[:len(open)-1]
		case table == nil && dispatching.starts(code[i:]):
			r := reader{rest: code[i+1][1:]}
			for range r.number() + 1 {
				table = append(table, open[len(open)-1-r.number()])
			}
		case table != nil && jumping.starts(code[i:]) && code[open[len(open)-1-code[i+2].operand()]].op() == loop:
			at := slices.Index(open, table[min(in.operand(), len(table)-1)])
			if at < 0 {
				break
			}
			depth := len(open) - 1 - at
			in, i = with(br, unsigned(depth)), i+2
			if direct[len(direct)-1].is(ifThen, noResult) && code[i+1].is(end) {
				direct, open = direct[:len(direct)-1], open[:len(open)-1]
				in, i = with(brIf, unsigned(depth-1)), i+1
			}
		}
		direct = append(direct, in)
	}
	return direct
}
