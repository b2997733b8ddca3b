package shrink

import "slices"

// Go's assembler cuts a function into pieces, at every branch and after every call, and
// puts them all in one loop. A jump goes back to its top and through a table, which is also
// how a goroutine resumes. Browsers cannot see through that, so it is slow, and so is the code round it.

// A flow is a function taken apart into those pieces.
type flow struct {
	before, after []instruction // outside the loop
	pieces        []piece
	table         []int // the piece for each value of resumeAt
}

// A piece is entered only at its start.
type piece struct {
	code      []instruction
	next      []int // where it can go on
	fallsOut  bool  // into the piece after it
	resumable bool  // it follows a call
}

// readFlow takes a function apart, and reports whether it is made as expected.
func (w rewriter) readFlow(code []instruction) (f flow, ok bool) {
	start := slices.IndexFunc(code, func(in instruction) bool { return in.op() == loop })
	at := slices.IndexFunc(code, func(in instruction) bool { return in.op() == brTable })
	if start < 0 || at <= start || !dispatching.starts(code[at-1:]) {
		return f, false
	}
	r := reader{rest: code[at][1:]}
	for range r.number() + 1 {
		f.table = append(f.table, r.number())
	}
	f.before, f.after = code[:start], code[at+2:]
	for range at - start - 2 { // a block for each
		length := untilEnd(f.after)
		f.pieces = append(f.pieces, piece{code: f.after[:length]})
		f.after = f.after[length+1:]
	}
	for i := range f.pieces {
		if !w.link(&f, i) {
			return f, false
		}
	}
	return f, true
}

// untilEnd is how many instructions come before the end of the block that code is in.
func untilEnd(code []instruction) int {
	depth := 0
	return slices.IndexFunc(code, func(in instruction) bool {
		depth += in.nesting()
		return depth < 0
	})
}

// link finds where a piece leads. It refuses one that can be entered in a way that it does not know.
func (w rewriter) link(f *flow, index int) bool {
	p, depth := &f.pieces[index], 0
	p.fallsOut = true
	for i, in := range p.code {
		depth += in.nesting()
		leaves := in.op() == br || in.op() == ret || in.op() == unreachable
		switch rest := p.code[i:]; {
		case in.op() == call && in.operand() == w.deferReturn:
			return false // a recovered panic resumes just before this
		case jumping.starts(rest):
			p.next = append(p.next, f.pieceAt(in.operand()))
		case calling.starts(rest) && w.fatal[rest[9].operand()]:
			leaves = true
		}
		if leaves && depth == 0 {
			p.fallsOut = false
		}
	}
	if index == len(f.pieces)-1 {
		p.fallsOut = false
	}
	if p.fallsOut {
		p.next = append(p.next, index+1)
		f.pieces[index+1].resumable = len(p.code) > 0 && p.code[len(p.code)-1].op() == brIf
	}
	return true
}

func (f *flow) pieceAt(resumeAt int) int { return f.table[min(resumeAt, len(f.table)-1)] }

// A region is one piece, or a loop of smaller regions.
type region struct {
	pieces []int // the first is where it is usually entered
	parts  []region
}

// arrange orders the pieces within that can be reached from the first, so that a jump goes
// backwards only to the head of a loop. It finds the loops by Tarjan's algorithm. Jumps to
// the first are left to the caller.
func (f *flow) arrange(within []int) (regions []region) {
	var stack []int
	places := map[int]int{} // on the stack, or past any once taken off
	var visit func(at int) (lowest int)
	visit = func(at int) int {
		place, seen := places[at]
		if seen {
			return place
		}
		place = len(stack)
		places[at], stack = place, append(stack, at)
		lowest, loops := place, false
		for _, next := range f.pieces[at].next {
			if next != within[0] && slices.Contains(within, next) {
				reach := visit(next)
				lowest, loops = min(lowest, reach), loops || reach == place
			}
		}
		if lowest < place {
			return lowest
		}
		r := region{pieces: slices.Clone(stack[place:])}
		for _, p := range r.pieces {
			places[p] = len(f.pieces)
		}
		if loops {
			r.parts = f.arrange(r.pieces)
		}
		stack, regions = stack[:place], append(regions, r)
		return len(f.pieces)
	}
	visit(within[0])
	slices.Reverse(regions)
	return regions
}
