package shrink

import "slices"

// restoreLoops puts a function together again from WebAssembly's own loops and branches.
// The table is then used only to resume, and each loop with a call in it gets one of its own.
func (w rewriter) restoreLoops(code []instruction) []instruction {
	f, ok := w.readFlow(code)
	if !ok {
		return skipTable(jumpDirectly(code))
	}
	all := make([]int, len(f.pieces))
	for i := range all {
		all[i] = i
	}
	whole := region{pieces: all, parts: f.arrange(all)}
	f.markSideEntries(whole)
	b := builder{flow: &f, code: slices.Clone(f.before)}
	b.loop(whole)
	return append(b.code, f.after...)
}

// starting leaves the innermost block unless the function is being resumed.
var starting = []instruction{{localGet, resumeAt}, {i32IsZero}, {brIf, 0}}

// skipTable spares an ordinary call the table at the top.
func skipTable(code []instruction) []instruction {
	at := slices.IndexFunc(code, func(in instruction) bool { return in.op() == brTable })
	if at < 1 || !dispatching.starts(code[at-1:]) {
		return code
	}
	return slices.Concat(code[:at-1], starting, code[at-1:])
}

// markSideEntries treats a jump into the middle of a loop as resuming there.
func (f *flow) markSideEntries(r region) {
	for _, part := range r.parts {
		for _, from := range r.pieces {
			for _, to := range f.pieces[from].next {
				if slices.Contains(part.pieces[1:], to) && !slices.Contains(part.pieces, from) {
					f.pieces[to].resumable = true
				}
			}
		}
		f.markSideEntries(part)
	}
}

// hasTable reports whether a region can be entered anywhere but at its head.
func (f *flow) hasTable(r region) bool {
	return slices.ContainsFunc(r.pieces[1:], func(p int) bool { return f.pieces[p].resumable })
}

// A builder writes a function.
type builder struct {
	*flow
	code []instruction
	open []region // where each open label leads, the innermost last
}

// loop writes a region of parts. Each part follows the end of a block, so that any before it can branch there.
func (b *builder) loop(r region) {
	b.code, b.open = append(b.code, instruction{loop, noResult}), append(b.open, r)
	for _, part := range slices.Backward(r.parts) {
		b.code, b.open = append(b.code, instruction{block, noResult}), append(b.open, part)
	}
	if b.hasTable(r) {
		b.dispatch(r)
	}
	for _, part := range r.parts {
		b.end()
		if part.parts != nil {
			b.loop(part)
		} else {
			b.piece(part.pieces[0])
		}
	}
	b.end()
}

func (b *builder) end() { b.code, b.open = append(b.code, instruction{end}), b.open[:len(b.open)-1] }

// dispatch writes the table that leads to the part in which to resume.
func (b *builder) dispatch(r region) {
	table := with(brTable, unsigned(len(b.table)-1))
	for _, p := range b.table {
		part := 0
		if b.pieces[p].resumable {
			part = max(slices.IndexFunc(r.parts, func(part region) bool { return slices.Contains(part.pieces, p) }), 0)
		}
		table = append(table, unsigned(part)...)
	}
	b.code = slices.Concat(b.code, starting, []instruction{{localGet, resumeAt}, table})
}

func (b *builder) piece(index int) {
	p, depth := b.pieces[index], 0
	wasOpen := len(b.pieces) - index // the blocks of the later pieces, and the loop
	for i := 0; i < len(p.code); i++ {
		in := p.code[i]
		depth += in.nesting()
		switch {
		case jumping.starts(p.code[i:]):
			b.jump(b.pieceAt(in.operand()), depth)
			i += len(jumping) - 1
		case (in.op() == br || in.op() == brIf) && in.operand() >= depth: // out of the function, to unwind
			b.code = append(b.code, with(in.op(), unsigned(in.operand()-wasOpen+len(b.open))))
		default:
			b.code = append(b.code, in)
		}
	}
	if p.fallsOut {
		b.jump(index+1, 0)
	} else {
		b.code = append(b.code, instruction{unreachable})
	}
}

// jump writes a branch to a piece, from inside so many of the current piece's own blocks.
func (b *builder) jump(to, depth int) {
	for _, r := range slices.Backward(b.open) {
		if slices.Contains(r.pieces, to) {
			b.enter(r, to)
			b.code = append(b.code, with(br, unsigned(depth)))
			return
		}
		depth++
	}
}

// enter tells a region's table, if it has one, which piece is wanted.
func (b *builder) enter(r region, to int) {
	if !b.hasTable(r) {
		return
	}
	value := 0
	if to != r.pieces[0] {
		value = slices.Index(b.table, to)
	}
	b.code = append(b.code, with(i32Const, signed(value)), instruction{localSet, resumeAt})
}
