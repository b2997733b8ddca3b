package main

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"slices"
)

const (
	wasmHeaderSize = 8
	customSection  = 0
	dataSection    = 11
	opI32Const     = 0x41
	opEnd          = 0x0b
	// widestGap is the longest run of zeros worth writing out.
	widestGap = 4096
)

var errModule = errors.New("the WebAssembly module is not laid out as Go's linker lays it out")

// segment is bytes that a module copies into its memory as it starts.
type segment struct {
	address int
	data    []byte
}

// joinSegments rewrites a module's data as a few long segments. Go's linker
// leaves out every run of eight zeros, which makes some 50,000 segments, and
// their addresses compress far worse than the zeros would: by about 90 kB.
// Each edit may change the joined segments in place.
func joinSegments(module []byte, edits ...func([]segment) error) ([]byte, error) {
	r := wasmReader{rest: module}
	out := slices.Clone(r.take(wasmHeaderSize))
	for len(r.rest) > 0 {
		id, section := r.number(), r.take(r.number())
		if id == dataSection {
			segments, err := readSegments(section)
			if err != nil {
				return nil, err
			}
			segments = join(segments)
			for _, edit := range edits {
				if err := edit(segments); err != nil {
					return nil, err
				}
			}
			section = writeSegments(segments)
		}
		out = append(binary.AppendUvarint(append(out, byte(id)), uint64(len(section))), section...)
	}
	return out, r.err
}

func readSegments(section []byte) ([]segment, error) {
	r := wasmReader{rest: section}
	var segments []segment
	for count := r.number(); count > 0 && r.err == nil; count-- {
		r.expect(0, opI32Const)
		address := r.number() // signed, but never negative
		r.expect(opEnd)
		segments = append(segments, segment{address, r.take(r.number())})
	}
	return segments, r.err
}

func join(segments []segment) []segment {
	slices.SortFunc(segments, func(a, b segment) int { return cmp.Compare(a.address, b.address) })
	var joined []segment
	end := -2 * widestGap
	for _, s := range segments {
		if s.address-end > widestGap {
			joined, end = append(joined, segment{address: s.address}), s.address
		}
		last := &joined[len(joined)-1]
		last.data = append(append(last.data, make([]byte, s.address-end)...), s.data...)
		end = s.address + len(s.data)
	}
	return joined
}

func writeSegments(segments []segment) []byte {
	out := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		out = binary.AppendUvarint(append(out, 0, opI32Const), uint64(s.address))
		if last := len(out) - 1; out[last]&0x40 != 0 {
			// That bit would be read as a minus sign.
			out[last] |= 0x80
			out = append(out, 0)
		}
		out = append(binary.AppendUvarint(append(out, opEnd), uint64(len(s.data))), s.data...)
	}
	return out
}

// wasmReader remembers its first error, and reads nothing after it.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) take(n int) []byte {
	if n <= len(r.rest) {
		taken := r.rest[:n]
		r.rest = r.rest[n:]
		return taken
	}
	r.fail()
	return nil
}

func (r *wasmReader) number() int {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.fail()
		return 0
	}
	r.take(size)
	return int(value)
}

func (r *wasmReader) expect(want ...byte) {
	if !bytes.Equal(r.take(len(want)), want) {
		r.fail()
	}
}

func (r *wasmReader) fail() { r.rest, r.err = nil, errModule }
