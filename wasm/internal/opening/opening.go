// Package opening names chess openings. It goes by position rather than by
// move order, so transpositions get their proper name.
package opening

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

// latestPly is the last ply that is looked up, which keeps Name cheap in very
// long games. The longest named line has fewer than half as many.
const latestPly = 100

// A Table maps positions to the names of their openings. It is for one goroutine.
type Table struct {
	labels map[uint64]string // by Position.Hash: the ECO code, then the name

	// The latest answer, since every render asks again about the same node.
	node  *chess.Node
	label string
}

// An Entry names one position.
type Entry struct {
	Hash uint64 // from Position.Hash
	ECO  string // three characters, such as "C60"
	Name string
}

const (
	hashSize = 8
	ecoSize  = 3
)

// Encode writes entries in the form that Parse reads: a header, their number,
// their hashes, then a line of text for each. Text and hashes are kept apart
// because only the text compresses.
func Encode(entries []Entry) []byte {
	data := binary.LittleEndian.AppendUint16(header(), uint16(len(entries)))
	for _, e := range entries {
		data = binary.LittleEndian.AppendUint64(data, e.Hash)
	}
	for _, e := range entries {
		data = append(data, e.ECO+e.Name+"\n"...)
	}
	return data
}

// header ends with a known position's hash, so that a table left in a cache by
// a build that hashed differently is refused instead of naming nothing.
func header() []byte {
	start := chess.Start()
	return binary.LittleEndian.AppendUint64([]byte("ECO1"), start.Hash())
}

var errDamaged = errors.New("the table of opening names is damaged")

// Parse reads a table that Encode wrote.
func Parse(data []byte) (*Table, error) {
	data, ok := bytes.CutPrefix(data, header())
	if !ok || len(data) < 2 {
		return nil, errors.New("the file is not this version's table of opening names")
	}
	count, hashes := int(binary.LittleEndian.Uint16(data)), data[2:]
	if len(hashes) < count*hashSize {
		return nil, errDamaged
	}
	text := string(hashes[count*hashSize:])
	t := &Table{labels: make(map[uint64]string, count)}
	for i := range count {
		var label string
		label, text, ok = strings.Cut(text, "\n")
		if !ok || len(label) <= ecoSize {
			return nil, errDamaged
		}
		t.labels[binary.LittleEndian.Uint64(hashes[i*hashSize:])] = label
	}
	return t, nil
}

// Name returns the code and name of the nearest named position at or before n.
// Both are empty if there is none, or if t is nil because it has yet to load.
func (t *Table) Name(n *chess.Node) (eco, name string) {
	if t == nil {
		return "", ""
	}
	if n != t.node {
		t.node, t.label = n, t.find(n)
	}
	if t.label == "" {
		return "", ""
	}
	return t.label[:ecoSize], t.label[ecoSize:]
}

func (t *Table) find(n *chess.Node) string {
	for ; n != nil; n = n.Parent() {
		if n.Ply() > latestPly {
			continue
		}
		pos := n.Position()
		if label, ok := t.labels[pos.Hash()]; ok {
			return label
		}
	}
	return ""
}
