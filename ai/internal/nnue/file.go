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
// little-endian. The weights follow as signed varints: most fit in one byte.
const (
	magic      = "TABIYANN1"
	widthAt    = len(magic)
	checksumAt = widthAt + 2
	headerSize = checksumAt + 4
)

// rows lists every weight, in the order of the file.
func (n *Network) rows() [][]int16 {
	rows := make([][]int16, 0, Inputs+2*Outputs+2)
	for i := range n.Input {
		rows = append(rows, n.Input[i][:])
	}
	for i := range n.Output {
		rows = append(rows, n.Output[i][0][:], n.Output[i][1][:])
	}
	return append(rows, n.HiddenBias[:], n.OutputBias[:])
}

// Encode returns the network as a weights file.
func (n *Network) Encode() []byte {
	data := make([]byte, headerSize)
	for _, row := range n.rows() {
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
	for _, row := range net.rows() {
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
