package shrink

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"
)

// The layout of the runtime's table of functions, as runtime.pcHeader and
// runtime._func have had it since Go 1.20. Any change to it changes the magic number.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerFunctions = 8
	headerNames     = 32
	headerUnits     = 40
	headerValues    = 56
	headerIndex     = 64

	funcName        = 4
	funcStack       = 16
	funcFile        = 20
	funcLine        = 24
	funcPCDataCount = 28
	funcUnit        = 32
	funcStartLine   = 36
	funcDataCount   = 43
	funcPCData      = 44
)

// The entries of a function's data that only a traceback needs, or
// preemption by a signal, which WebAssembly does not have. See internal/abi.
const (
	pcDataUnsafePoint, pcDataInlineIndex, pcDataArgLiveIndex = 0, 2, 3
	funcDataInlineTree, funcDataArgInfo, funcDataArgLiveInfo = 3, 5, 6
)

var errNoTable = errors.New("this toolchain's table of functions is not laid out as expected: build with -lines")

// A functionTable is a program's data, from where the runtime's table starts.
type functionTable []byte

func findFunctions(data []segment) (functionTable, error) {
	for _, s := range data {
		if at := bytes.Index(s.data, []byte(tableMagic)); at >= 0 {
			return s.data[at:], nil
		}
	}
	return nil, errNoTable
}

func (t functionTable) header(offset int) int { return int(binary.LittleEndian.Uint64(t[offset:])) }

func field(record []byte, offset int) int { return int(binary.LittleEndian.Uint32(record[offset:])) }

// records are in the order of the module's functions.
func (t functionTable) records() (records [][]byte) {
	index := t[t.header(headerIndex):]
	for i := range t.header(headerFunctions) {
		records = append(records, index[field(index, 8*i+4):])
	}
	return records
}

func (t functionTable) names() (names []string) {
	for _, function := range t.records() {
		name, _, _ := bytes.Cut(t[t.header(headerNames)+field(function, funcName):], []byte{0})
		names = append(names, string(name))
	}
	return names
}

// blankNames spares as much as the runtime looks at: the start by which it knows its own
// goroutines, and two stubs whose arguments it finds by name.
func (t functionTable) blankNames() {
	const spared = "\x00runtime.\x00reflect.makeFuncStub\x00reflect.methodValueCall\x00"
	all, names := t[t.header(headerNames):t.header(headerUnits)], t.names()
	clear(all)
	copy(all, spared)
	for i, function := range t.records() {
		name := names[i]
		if strings.HasPrefix(name, "runtime.") {
			name = "runtime."
		}
		binary.LittleEndian.PutUint32(function[funcName:], uint32(strings.Index(spared, "\x00"+name+"\x00")+1))
	}
}

// blankLines leaves what the collector needs. Nothing moves.
func (t functionTable) blankLines() {
	// Functions share runs of values, so those that are still needed are gathered first.
	values := t[t.header(headerValues):t.header(headerIndex)]
	needed := make([]byte, len(values))
	keep := func(offset int) {
		if offset != 0 {
			copy(needed[offset:], firstRun(values[offset:]))
		}
	}
	for _, function := range t.records() {
		keep(field(function, funcStack))
		blank, count := []int{funcFile, funcLine, funcUnit, funcStartLine}, field(function, funcPCDataCount)
		for n := range count {
			if n == pcDataUnsafePoint || n == pcDataInlineIndex || n == pcDataArgLiveIndex {
				blank = append(blank, funcPCData+4*n)
			} else {
				keep(field(function, funcPCData+4*n))
			}
		}
		for _, offset := range blank {
			clear(function[offset:][:4])
		}
		for n := range int(function[funcDataCount]) {
			if n == funcDataInlineTree || n == funcDataArgInfo || n == funcDataArgLiveInfo {
				copy(function[funcPCData+4*(count+n):], "\xff\xff\xff\xff") // which means that there is none
			}
		}
	}
	copy(values, needed)
	clear(t[t.header(headerUnits):t.header(headerValues)]) // the files' names
}

// coarsenBuckets rounds down the hints from which runtime.findfunc searches onwards for an
// address's function. Each function has sixteen buckets, and each bucket starts with its number.
func (t functionTable) coarsenBuckets() {
	const perFunction, subBuckets, step = 16, 16, 16
	buckets := func(function int) []byte {
		bucket := binary.LittleEndian.AppendUint32(nil, uint32(function))
		return bytes.Repeat(append(bucket, make([]byte, subBuckets)...), perFunction)
	}
	rest := t[max(bytes.Index(t, buckets(1)), 0):]
	for function := 1; bytes.HasPrefix(rest, buckets(function)); function++ {
		rest = rest[copy(rest, buckets(function/step*step)):]
	}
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
