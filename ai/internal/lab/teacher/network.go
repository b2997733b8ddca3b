// Package teacher labels positions with another engine's evaluation. Stockfish 15.1
// is asked to write its network to a temporary file, and that is evaluated here,
// ten times as fast as it could answer over UCI. Any other engine is simply asked.
package teacher

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/tabiya/tabiya/ai/internal/lab/huge"
	"github.com/tabiya/tabiya/ai/internal/lab/remote"
)

// The shape of the network, whose inputs are known as HalfKAv2_hm.
const (
	version    = 0x7af32f20
	kingPlaces = 32      // squares of half the board
	kingInputs = 11 * 64 // piece by square; the two kings count as one piece
	width      = 1024
	heads      = 8  // the number of men chooses one
	lanes      = 16 // outputs of a block
)

// A vector has a number for each neuron of the first layer.
type vector [width]int16

// An input is the weights of one piece on one square, for one place of the king.
type input struct {
	psqt    [heads]int32 // added to the score directly
	_       [32]byte     // keeps the weights to whole cache lines
	weights vector
}

// A quad holds the weights from four inputs to each of a block's outputs.
type quad [lanes][4]int8

// A block is sixteen neurons of a dense layer.
type block struct {
	bias    [lanes]int32
	weights []quad
}

// A head is the layers after the first.
type head struct {
	second     block
	third      [2]block
	output     [2 * lanes]int8
	outputBias int32
}

// A network is the teacher's weights.
type network struct {
	bias   vector
	inputs []input
	heads  [heads]head
}

// borrow asks Stockfish for its network.
func borrow(engine *remote.Engine) (*network, error) {
	dir, err := os.MkdirTemp("", "tabiya-teacher")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	file := filepath.Join(dir, "weights")
	if _, err := engine.Ask("export_net "+file+"\nisready", "readyok"); err != nil {
		return nil, err
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, fmt.Errorf("%s wrote no network: %w", engine.Name, err)
	}
	return decode(data)
}

// A reader takes little-endian numbers from a file, and keeps the first error.
type reader struct {
	*bytes.Reader
	err error
}

func (r *reader) read(values ...any) {
	for _, v := range values {
		if r.err == nil {
			r.err = binary.Read(r, binary.LittleEndian, v)
		}
	}
}

// layer reads the biases of a dense layer, then each neuron's weights.
func (r *reader) layer(inputs int, blocks ...*block) {
	for _, b := range blocks {
		r.read(b.bias[:])
	}
	for _, b := range blocks {
		b.weights = make([]quad, inputs/4)
		for lane := range lanes {
			for i := range b.weights {
				r.read(b.weights[i][lane][:])
			}
		}
	}
}

func decode(data []byte) (*network, error) {
	errShape := errors.New("the teacher's network is not of the shape that Stockfish 15.1 has")
	r := reader{Reader: bytes.NewReader(data)}
	var fileVersion, hash, titleLength uint32
	r.read(&fileVersion, &hash, &titleLength)
	if fileVersion != version || int(titleLength) > r.Len() {
		return nil, errShape
	}
	n := &network{inputs: huge.Make[input](kingPlaces * kingInputs)}
	r.read(make([]byte, titleLength), &hash, n.bias[:])
	for i := range n.inputs {
		r.read(n.inputs[i].weights[:])
	}
	for i := range n.inputs {
		r.read(n.inputs[i].psqt[:])
	}
	for i := range n.heads {
		h := &n.heads[i]
		r.read(&hash)
		r.layer(width, &h.second)
		r.layer(2*lanes, &h.third[0], &h.third[1])
		r.read(&h.outputBias, h.output[:])
	}
	if r.err != nil || r.Len() > 0 {
		return nil, errShape
	}
	return n, nil
}
