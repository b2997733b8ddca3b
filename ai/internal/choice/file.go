package choice

import (
	"encoding/binary"
	"errors"
)

// A file is the four numbers of the shape, in two bytes each and little-endian,
// and then the weights as signed bytes.
const headerSize = 8

// Encode returns the network as a file.
func (n *Network) Encode() []byte {
	var data []byte
	for _, size := range []int{n.Rows, n.Width, n.Products, n.Hidden} {
		data = binary.LittleEndian.AppendUint16(data, uint16(size))
	}
	for _, weight := range n.weights {
		data = append(data, byte(weight))
	}
	return data
}

// Decode reads a file.
func Decode(data []byte) (*Network, error) {
	if len(data) < headerSize {
		return nil, errors.New("the network is too short to have a shape")
	}
	number := func(i int) int { return int(binary.LittleEndian.Uint16(data[2*i:])) }
	shape := Shape{number(0), number(1), number(2), number(3)}
	if shape.Width%4 != 0 || shape.Products > shape.Width || max(shape.Width, shape.Hidden) > MaxWidth {
		return nil, errors.New("the network has an impossible shape")
	}
	weights := make([]int8, len(data)-headerSize)
	if table, dense, output := shape.Sizes(); len(weights) != table+dense+output {
		return nil, errors.New("the network has the wrong number of weights for its shape")
	}
	for i, b := range data[headerSize:] {
		weights[i] = int8(b)
	}
	return New(shape, weights), nil
}
