package train

import (
	"math"
	"math/rand/v2"

	"github.com/tabiya/tabiya/ai/internal/lab/dataset"
	"github.com/tabiya/tabiya/ai/internal/nnue"
	"github.com/tabiya/tabiya/chess"
)

// maxWeight is the largest weight that survives rounding to integers.
const maxWeight = float32(nnue.MaxOutputWeight) / nnue.OutputOne

// A model is the network in real numbers. Gradients and the optimiser's
// running means have the same shape.
type model struct {
	input inputLayer // made by combine from the next two

	// An input's weights are its own plus those it shares with the same piece
	// on its rank and on its file. So a rare input learns from its neighbours.
	own    inputLayer
	shared [nnue.Inputs / 4]vector

	output     [nnue.Outputs][2]vector
	outputBias [nnue.Outputs]float32
}

func randomModel(rng *rand.Rand) *model {
	m := new(model)
	for _, row := range m.rows() {
		for i := range row {
			row[i] = float32(rng.NormFloat64()) * 0.03
		}
	}
	m.own = inputLayer{}
	m.combine()
	for i := range m.output {
		m.output[i] = m.output[0] // so that all outputs ask the same of a neuron at first
	}
	return m
}

// rows lists the weights that are learnt.
func (m *model) rows() [][]float32 {
	rows := [][]float32{m.outputBias[:]}
	for i := range m.output {
		rows = append(rows, m.output[i][0][:], m.output[i][1][:])
	}
	for i := range m.own {
		rows = append(rows, m.own[i][:])
	}
	for i := range m.shared {
		rows = append(rows, m.shared[i][:])
	}
	return rows
}

func (m *model) sharedBy(input int) (rank, file *vector) {
	piece, sq := input/64, input%64
	return &m.shared[16*piece+sq/8], &m.shared[16*piece+8+sq%8]
}

// combine works out the input layer from its parts.
func (m *model) combine() {
	m.input[nnue.Inputs] = m.own[nnue.Inputs]
	for input := range nnue.Inputs {
		rank, file := m.sharedBy(input)
		for i, own := range &m.own[input] {
			m.input[input][i] = own + rank[i] + file[i]
		}
	}
}

// shareOut completes a gradient: a part's is the sum of those of its inputs.
func (m *model) shareOut() {
	for input := range nnue.Inputs {
		rank, file := m.sharedBy(input)
		for i, slope := range &m.own[input] {
			rank[i] += slope
			file[i] += slope
		}
	}
}

// quantise rounds the model to the engine's integers.
func (m *model) quantise() *nnue.Network {
	round := func(dst []int16, src []float32, one float64) {
		for i, x := range src {
			dst[i] = int16(math.Round(float64(x) * one))
		}
	}
	net := new(nnue.Network)
	for i := range net.Input {
		round(net.Input[i][:], m.input[i][:], nnue.HiddenOne)
	}
	round(net.HiddenBias[:], m.input[nnue.Inputs][:], nnue.HiddenOne)
	for i := range net.Output {
		round(net.Output[i][0][:], m.output[i][0][:], nnue.OutputOne)
		round(net.Output[i][1][:], m.output[i][1][:], nnue.OutputOne)
	}
	round(net.OutputBias[:], m.outputBias[:], nnue.Centipawns)
	return net
}

// A pass takes one sample through the model and its error back again.
type pass struct {
	sums [2]vector
	kernels
	inputs [2][33]uint16
	pieces int
	slope  float32 // of the loss, at the output
}

// read lists the inputs that a sample turns on, in each view.
func (p *pass) read(s *dataset.Sample) {
	var pieces [32]chess.Piece
	var squares [32]chess.Square
	var views [2]nnue.View
	n := 0
	for occupied := s.Occupied(); occupied != 0; occupied &= occupied - 1 {
		piece, sq := s.Piece(n), occupied.First()
		if pieces[n], squares[n] = piece, sq; piece.Role() == chess.King {
			views[piece.Color()] = nnue.ViewOf(piece.Color(), sq)
		}
		n++
	}
	for i, piece := range pieces[:n] {
		p.inputs[0][i] = uint16(views[0].Input(piece, squares[i]))
		p.inputs[1][i] = uint16(views[1].Input(piece, squares[i]))
	}
	p.inputs[0][n], p.inputs[1][n] = nnue.Inputs, nnue.Inputs
	p.pieces = n
}

// loss returns the squared error in expected result, so that a pawn matters
// most where the game is in the balance.
func (p *pass) loss(m *model, s *dataset.Sample) float64 {
	p.read(s)
	bucket := nnue.OutputFor(p.pieces)
	output := m.outputBias[bucket]
	for side := range p.sums {
		p.gather(&p.sums[side], &m.input, p.inputs[side][:p.pieces+1])
		output += p.forward(&p.sums[side], &m.output[bucket][side])
	}
	guess := sigmoid(float64(output))
	miss := guess - sigmoid(float64(s.Score())/nnue.Centipawns)
	p.slope = float32(2 * miss * guess * (1 - guess))
	return miss * miss
}

// addGradient adds the gradient of the last loss computed.
func (p *pass) addGradient(m, gradient *model) {
	bucket := nnue.OutputFor(p.pieces)
	gradient.outputBias[bucket] += p.slope
	for side := range p.sums {
		p.backward(&p.sums[side], &m.output[bucket][side], &gradient.output[bucket][side], p.slope)
		p.scatter(&p.sums[side], &gradient.own, p.inputs[side][:p.pieces+1])
	}
}

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
