package main

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// The layout of the runtime's table of functions, as runtime.pcHeader and
// runtime._func have had it since Go 1.20. Any change to it changes the magic number.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerFunctions = 8
	headerUnits     = 40
	headerValues    = 56
	headerIndex     = 64

	funcStack     = 16
	funcFile      = 20
	funcLine      = 24
	funcDataCount = 28
	funcUnit      = 32
	funcStartLine = 36
	funcData      = 44
)

var errNoTable = errors.New("this toolchain's table of functions is not laid out as expected: build with -lines")

// dropLines blanks the file and line numbers in a program's data, which are a
// fourteenth of its download and serve only to be printed after a panic. What the
// collector needs stays, and so do the functions' names. Nothing moves.
func dropLines(segments []segment) error {
	for _, s := range segments {
		if at := bytes.Index(s.data, []byte(tableMagic)); at >= 0 {
			blankLines(s.data[at:])
			return nil
		}
	}
	return errNoTable
}

func blankLines(table []byte) {
	header := func(offset int) int { return int(binary.LittleEndian.Uint64(table[offset:])) }
	field := func(record []byte, offset int) int { return int(binary.LittleEndian.Uint32(record[offset:])) }
	values, index := table[header(headerValues):header(headerIndex)], table[header(headerIndex):]

	// Functions share runs of values, so those that are still needed are gathered first.
	needed := make([]byte, len(values))
	keep := func(offset int) {
		if offset != 0 {
			copy(needed[offset:], firstRun(values[offset:]))
		}
	}
	for i := range header(headerFunctions) {
		function := index[field(index, 8*i+4):]
		keep(field(function, funcStack))
		for n := range field(function, funcDataCount) {
			keep(field(function, funcData+4*n))
		}
		for _, offset := range []int{funcFile, funcLine, funcUnit, funcStartLine} {
			clear(function[offset:][:4])
		}
	}
	copy(values, needed)
	clear(table[header(headerUnits):header(headerValues)]) // the files' names
}

// firstRun is pairs of varints, a change of value and a distance, up to a change of zero.
func firstRun(values []byte) []byte {
	end := 0
	for end == 0 || values[end] != 0 {
		for range 2 {
			_, size := binary.Uvarint(values[end:])
			end += size
		}
	}
	return values[:end]
}
