package shrink

import (
	"bytes"
	"slices"
	"strings"
)

// In a Go function, local 0 is the place to resume at. Local 1 is a copy of global 0,
// the stack pointer. The result is 1 if the stack is being unwound, to switch goroutines.
// We add local 2, for the half of a return address that is the same throughout the function.
const resumeAt, sp, base = 0, 1, 2

// A rewriter shortens the idioms of Go's assembler, cmd/internal/obj/wasm. What it does not recognise, it leaves.
type rewriter struct {
	// fatal holds the functions that report a nil pointer or a bad index.
	fatal map[int]bool
	// push is a function of our own, which pushes a return address.
	push int
	// deferReturn is the function that runs deferred calls.
	deferReturn int
}

func (m module) rewriteCode(names []string, loops bool) error {
	imports, bodies := (&reader{rest: *m.section(importSection)}).number(), reader{rest: *m.section(codeSection)}
	if bodies.number() != len(names) {
		return errNoTable
	}
	w := rewriter{fatal: map[int]bool{}, push: imports + len(names), deferReturn: imports + slices.Index(names, "runtime.deferreturn")}
	for i, name := range names {
		w.fatal[imports+i] = name == "runtime.sigpanic" || strings.HasPrefix(name, "runtime.goPanic")
	}
	rewritten := unsigned(len(names))
	for _, name := range names {
		locals, code, err := decode(bodies.take(bodies.number()))
		if err != nil {
			return err
		}
		if entering.starts(code) && bytes.HasPrefix(locals[1:], []byte{1, i32}) {
			// The runtime's assembly switches stacks, and resumes in ways of its own.
			hot := loops && !strings.HasPrefix(name, "runtime.")
			if hot {
				code = w.restoreLoops(code)
			} else {
				code = jumpDirectly(code)
			}
			locals, code = slices.Concat(locals[:1], []byte{2}, locals[2:]), foldOffsets(w.shortenCalls(code, hot))
		}
		body := slices.Clone(locals)
		for _, in := range code {
			body = append(body, in...)
		}
		rewritten = appendSized(rewritten, body)
	}
	*m.section(codeSection) = rewritten
	m.add(functionSection, unsigned(m.add(typeSection, []byte{functionType, 2, i32, i32, 1, i32})))
	m.add(codeSection, appendSized(nil, pushBody))
	return bodies.err
}

// pushBody takes the two halves of a return address, and returns where a call resumes its function: at 0.
var pushBody = []byte{
	0, // no locals
	globalGet, 0, i32Const, 8, i32Sub, globalSet, 0,
	globalGet, 0, localGet, 0, localGet, 1, i32Or, extend, i64Store, 3, 0,
	i32Const, 0, end,
}

// An idiom is a run of instructions. One that lacks its immediates stands for any with that opcode.
type idiom []instruction

func (pattern idiom) starts(code []instruction) bool {
	return len(code) >= len(pattern) && slices.EqualFunc(pattern, code[:len(pattern)], func(a, b instruction) bool { return bytes.HasPrefix(b, a) })
}

var (
	entering = idiom{{globalGet, 0}, {localSet, sp}}
	calling  = idiom{
		{localGet, sp}, {i32Const, 8}, {i32Sub}, {localTee, sp}, {globalSet, 0},
		{localGet, sp}, {i64Const}, {i64Store, 3, 0}, {i32Const, 0}, {call},
		{globalGet, 0}, {localSet, sp}, {brIf},
	}
)

// shortenCalls makes each call differ from the others in only a few bytes, which lie side by side.
// That costs a second call, so a hot function keeps its own.
func (w rewriter) shortenCalls(code []instruction, hot bool) []instruction {
	short := []instruction{{i32Const, 0}, {localSet, base}}
	for len(code) > 0 {
		in, used := code[0], 1
		switch {
		case calling.starts(code) && w.fatal[code[9].operand()]:
			in, used = instruction{unreachable}, len(calling)
		case calling.starts(code) && !hot && code[6].operand() < 1<<31:
			address := code[6].operand()
			short[0] = with(i32Const, signed(address&^0xffff))
			// It unwinds by returning, where the assembler branches to a label that is ever nearer.
			short = append(short, instruction{localGet, base}, with(i32Const, signed(address&0xffff)), with(call, unsigned(w.push)), code[9])
			in, used = instruction{globalGet, 0, localSet, sp, ifThen, noResult, i32Const, 1, ret, end}, len(calling)
		case localGet <= in.op() && in.op() <= localTee && in.operand() >= base:
			in = with(in.op(), unsigned(in.operand()+1))
		}
		short, code = append(short, in), code[used:]
	}
	return short
}

var addressing = idiom{{localGet, sp}, {extend}, {i64Const}, {i64Add}, {wrap}}

// foldOffsets moves a distance from the stack pointer into the load or store that it is for.
func foldOffsets(code []instruction) (folded []instruction) {
	for len(code) > 0 {
		folded = append(folded, code[0])
		// Two bytes hold any frame but a huge one, and the last has the sign.
		if !addressing.starts(code) || len(code[2]) > 3 || code[2][len(code[2])-1]&0x40 != 0 {
			code = code[1:]
			continue
		}
		offset := code[2]
		code = code[len(addressing):]
		value := valueLength(code)
		if access := code[value]; len(access) == 3 && access[2] == 0 && (value == 0 && access.loads() || value > 0 && access.stores()) {
			folded = append(append(folded, code[:value]...), slices.Concat(access[:2], unsigned(offset.operand())))
			code = code[value+1:]
		} else {
			folded = append(folded, with(i32Const, offset[1:]), instruction{i32Add})
		}
	}
	return folded
}

// valueLength is how many instructions at the start of code push one simple value, which may be none.
func valueLength(code []instruction) int {
	switch {
	case code[0].is(localGet, sp) && code[1].loads():
		return 2
	case code[0].op() == localGet, code[0].op() == i64Const:
		return 1
	}
	return 0
}
