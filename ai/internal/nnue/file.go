package nnue

import (
	_ "embed" // for the shipped network
	"encoding/binary"
	"errors"
	"hash/adler32"
	"math"
	"slices"
	"strconv"
	"sync"
)

//go:embed tabiya.nnue
var shipped []byte

// Default returns the network that is built into the engine.
var Default = sync.OnceValue(func() *Network {
	net, err := Decode(shipped)
	if err != nil {
		panic("nnue: the built-in network is unusable: " + err.Error())
	}
	return net
})

// A weights file is the magic text, whose last byte is the format's version,
// then the width in two bytes and the Adler-32 sum of the rest in four, both
// little-endian. The input weights follow, a byte each, and then the
// outputs' weights and biases as signed varints.
const (
	magic      = "TABIYANN2"
	widthAt    = len(magic)
	checksumAt = widthAt + 2
	headerSize = checksumAt + 4
)

// outputRows lists the weights after the inputs', in the order of the file.
func (n *Network) outputRows() (rows [][]int16) {
	for i := range n.Output {
		rows = append(rows, n.Output[i][0][:], n.Output[i][1][:])
	}
	return append(rows, n.OutputBias[:])
}

// Encode returns the network as a weights file.
func (n *Network) Encode() []byte {
	data := make([]byte, headerSize)
	for i := range n.Input {
		for _, weight := range &n.Input[i] {
			data = append(data, byte(weight))
		}
	}
	for _, row := range n.outputRows() {
		for _, weight := range row {
			data = binary.AppendVarint(data, int64(weight))
		}
	}
	copy(data, magic)
	binary.LittleEndian.PutUint16(data[widthAt:], Width)
	binary.LittleEndian.PutUint32(data[checksumAt:], adler32.Checksum(data[headerSize:]))
	return data
}

// Decode reads a weights file.
func Decode(data []byte) (*Network, error) {
	if len(data) < headerSize || string(data[:widthAt]) != magic {
		return nil, errors.New("not a Tabiya network: the file does not start with " + magic)
	}
	if width := int(binary.LittleEndian.Uint16(data[widthAt:])); width != Width {
		return nil, errors.New("the network is " + strconv.Itoa(width) + " neurons wide, and this build needs " + strconv.Itoa(Width))
	}
	body := data[headerSize:]
	if binary.LittleEndian.Uint32(data[checksumAt:]) != adler32.Checksum(body) {
		return nil, errors.New("the network is damaged: its checksum is wrong")
	}
	net := new(Network)
	if len(body) < len(net.Input)*Width {
		return nil, errors.New("the network has too few weights")
	}
	for i := range net.Input {
		for j, weight := range body[:Width] {
			net.Input[i][j] = int8(weight)
		}
		body = body[Width:]
	}
	for _, row := range net.outputRows() {
		for i := range row {
			weight, size := binary.Varint(body)
			if size <= 0 || weight < math.MinInt16 || weight > math.MaxInt16 {
				return nil, errors.New("the network has a missing or oversized weight")
			}
			row[i], body = int16(weight), body[size:]
		}
	}
	if len(body) > 0 {
		return nil, errors.New("the network has too many weights")
	}
	for i := range net.Output {
		weights := slices.Concat(net.Output[i][0][:], net.Output[i][1][:])
		if slices.Min(weights) < -MaxOutputWeight || slices.Max(weights) > MaxOutputWeight {
			return nil, errors.New("the network has an output weight that would overflow")
		}
	}
	return net, nil
}
