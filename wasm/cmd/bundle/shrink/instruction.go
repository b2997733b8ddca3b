package shrink

import "bytes"

// The opcodes that are looked at or written.
const (
	unreachable  = 0x00
	block        = 0x02
	loop         = 0x03
	ifThen       = 0x04
	end          = 0x0b
	br           = 0x0c
	brIf         = 0x0d
	brTable      = 0x0e
	ret          = 0x0f
	call         = 0x10
	callIndirect = 0x11
	localGet     = 0x20
	localSet     = 0x21
	localTee     = 0x22
	globalGet    = 0x23
	globalSet    = 0x24
	firstLoad    = 0x28
	firstStore   = 0x36
	i64Store     = 0x37
	lastStore    = 0x3e
	memorySize   = 0x3f
	i32Const     = 0x41
	i64Const     = 0x42
	f32Const     = 0x43
	f64Const     = 0x44
	i32IsZero    = 0x45
	i32Add       = 0x6a
	i32Sub       = 0x6b
	i32Or        = 0x72
	i64Add       = 0x7c
	wrap         = 0xa7
	extend       = 0xad
	lastNumeric  = 0xc4
	prefixed     = 0xfc
	vector       = 0xfd

	noResult, i32, functionType = 0x40, 0x7f, 0x60
)

// An instruction is an opcode and its immediates, as they are encoded.
type instruction []byte

func (in instruction) op() byte { return in[0] }

// operand is the first immediate, taken as not negative.
func (in instruction) operand() int { return (&reader{rest: in[1:]}).number() }

func (in instruction) is(encoded ...byte) bool { return bytes.Equal(in, encoded) }

func (in instruction) loads() bool  { return firstLoad <= in.op() && in.op() < firstStore }
func (in instruction) stores() bool { return firstStore <= in.op() && in.op() <= lastStore }

// nesting is 1 for an instruction that opens a block, and -1 for one that ends it.
func (in instruction) nesting() int {
	switch {
	case block <= in.op() && in.op() <= ifThen:
		return 1
	case in.op() == end:
		return -1
	}
	return 0
}

func with(op byte, immediate []byte) instruction { return append(instruction{op}, immediate...) }

// decode splits a function into the declaration of its locals and its instructions.
func decode(body []byte) (locals []byte, code []instruction, err error) {
	r := reader{rest: body}
	r.skipNumbers(2 * r.number())
	locals = body[:len(body)-len(r.rest)]
	for len(r.rest) > 0 {
		start := r.rest
		r.skipImmediates(r.take(1)[0])
		code = append(code, start[:len(start)-len(r.rest)])
	}
	return locals, code, r.err
}

func (r *reader) skipImmediates(op byte) {
	switch {
	case block <= op && op <= ifThen, op == br, op == brIf, op == call, localGet <= op && op <= globalSet, memorySize <= op && op <= i64Const:
		r.skipNumbers(1)
	case op == callIndirect, firstLoad <= op && op <= lastStore:
		r.skipNumbers(2)
	case op == brTable:
		r.skipNumbers(r.number() + 1)
	case op == f32Const:
		r.take(4)
	case op == f64Const:
		r.take(8)
	case op == prefixed:
		const memoryCopy, memoryFill = 10, 11
		r.skipNumbers(map[int]int{memoryCopy: 2, memoryFill: 1}[r.number()])
	case op == vector:
		r.skipVectorImmediates(r.number())
	case op > lastNumeric:
		r.fail()
	}
}

func (r *reader) skipVectorImmediates(op int) {
	const lastAccess, constant, shuffle, firstLane, lastLane, firstLaneAccess, lastLaneAccess = 11, 12, 13, 21, 34, 84, 93
	switch {
	case op <= lastAccess:
		r.skipNumbers(2)
	case op == constant, op == shuffle:
		r.take(16)
	case firstLane <= op && op <= lastLane:
		r.take(1)
	case firstLaneAccess <= op && op <= lastLaneAccess:
		r.fail() // Go's assembler cannot write these
	}
}

// skipNumbers passes signed ones too, which may be too long for number.
func (r *reader) skipNumbers(count int) {
	for count > 0 && r.err == nil {
		if next := r.take(1); r.err == nil && next[0] < 0x80 {
			count--
		}
	}
}
