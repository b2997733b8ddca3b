// Package shrink rewrites what Go's linker makes into a WebAssembly module that
// does the same, and is smaller once gzipped. The linker spells out much that
// differs a little from place to place, and that is what gzip is worst at.
package shrink

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// Options says how far to go. The zero value changes nothing that a program can tell.
type Options struct {
	// Traces blanks what serves only to be printed after a panic's message: functions, files, lines and arguments.
	Traces bool
	// Code rewrites the functions. A nil pointer or a bad index then stops the
	// program at once, with a trap that cannot be recovered from.
	Code bool
	// Loops, with Code, also rebuilds each function's loops, which makes it faster.
	Loops bool
}

// Module returns a smaller one.
func Module(file []byte, o Options) ([]byte, error) {
	m, err := parse(file)
	if err != nil {
		return nil, err
	}
	segments, err := readSegments(*m.section(dataSection))
	if err != nil {
		return nil, err
	}
	segments = join(segments)
	if o.Traces || o.Code {
		err = m.rewrite(segments, o)
	}
	*m.section(dataSection) = writeSegments(segments)
	return m.encode(), err
}

func (m module) rewrite(data []segment, o Options) error {
	table, err := findFunctions(data)
	if err != nil {
		return err
	}
	if o.Code {
		table.coarsenBuckets()
		err = m.rewriteCode(table.names(), o.Loops)
	}
	if o.Traces {
		table.blankLines()
		table.blankNames()
	}
	return err
}

const header = "\x00asm\x01\x00\x00\x00"

const (
	typeSection     = 1
	importSection   = 2
	functionSection = 3
	codeSection     = 10
	dataSection     = 11
)

var errModule = errors.New("the WebAssembly module is not laid out as Go's linker lays it out")

type module []section

type section struct {
	id      int
	content []byte
}

func parse(file []byte) (m module, err error) {
	r := reader{rest: file}
	r.expect([]byte(header)...)
	for len(r.rest) > 0 {
		m = append(m, section{r.number(), r.take(r.number())})
	}
	return m, r.err
}

// section is the content of the one with that id, which is empty if there is none.
func (m module) section(id int) *[]byte {
	if i := slices.IndexFunc(m, func(s section) bool { return s.id == id }); i >= 0 {
		return &m[i].content
	}
	return new([]byte)
}

func (m module) encode() []byte {
	file := []byte(header)
	for _, s := range m {
		file = appendSized(append(file, byte(s.id)), s.content)
	}
	return file
}

// add puts an entry at the end of a section, and returns its index there.
func (m module) add(id int, entry []byte) int {
	r := reader{rest: *m.section(id)}
	count := r.number()
	*m.section(id) = slices.Concat(unsigned(count+1), r.rest, entry)
	return count
}

func appendSized(to, content []byte) []byte {
	return append(append(to, unsigned(len(content))...), content...)
}

func unsigned(n int) []byte { return binary.AppendUvarint(nil, uint64(n)) }

// signed writes a number that is not negative, where it could be.
func signed(n int) []byte {
	encoded := unsigned(n)
	if last := len(encoded) - 1; encoded[last]&0x40 != 0 { // that bit would be read as a minus sign
		encoded[last] |= 0x80
		return append(encoded, 0)
	}
	return encoded
}

// reader remembers its first error, and reads nothing after it.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) take(n int) []byte {
	if n <= len(r.rest) {
		taken := r.rest[:n]
		r.rest = r.rest[n:]
		return taken
	}
	r.fail()
	return nil
}

func (r *reader) number() int {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.fail()
		return 0
	}
	r.take(size)
	return int(value)
}

func (r *reader) expect(want ...byte) {
	if !bytes.Equal(r.take(len(want)), want) {
		r.fail()
	}
}

func (r *reader) fail() { r.rest, r.err = nil, errModule }
