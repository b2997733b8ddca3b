// Package human plays chess as people of a given rating do. Networks fitted to their
// games say how likely each move is, how long it takes, and when to resign. A level
// draws its moves from those odds, with as much care as its rating calls for.
package human

import (
	_ "embed"
	"encoding/binary"
	"errors"
	"sync"

	"github.com/tabiya/tabiya/ai/internal/choice"
)

// A Model is a network for each of the questions in package sight.
type Model struct{ Glance, Look, Think, Resign *choice.Network }

//go:embed model.bin
var fitted []byte

// Fitted returns the model that is built into the engine.
var Fitted = sync.OnceValue(func() *Model {
	model, err := Decode(fitted)
	if err != nil {
		panic("human: the built-in model is unusable: " + err.Error())
	}
	return model
})

func (m *Model) networks() []**choice.Network {
	return []**choice.Network{&m.Glance, &m.Look, &m.Think, &m.Resign}
}

// Encode returns the model as a file: each network, after its length as a varint.
func (m *Model) Encode() (data []byte) {
	for _, network := range m.networks() {
		part := (*network).Encode()
		data = append(binary.AppendUvarint(data, uint64(len(part))), part...)
	}
	return data
}

// Decode undoes Encode.
func Decode(data []byte) (_ *Model, err error) {
	m := new(Model)
	for _, network := range m.networks() {
		length, size := binary.Uvarint(data)
		if size <= 0 || length > uint64(len(data)-size) {
			return nil, errors.New("the model is cut short")
		}
		if *network, err = choice.Decode(data[size:][:length]); err != nil {
			return nil, err
		}
		data = data[size:][length:]
	}
	return m, nil
}
