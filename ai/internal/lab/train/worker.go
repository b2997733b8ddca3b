package train

import (
	"math"

	"github.com/tabiya/tabiya/ai/internal/lab/dataset"
	"github.com/tabiya/tabiya/ai/internal/lab/huge"
	"github.com/tabiya/tabiya/ai/internal/nnue"
	"github.com/tabiya/tabiya/chess"
)

const (
	// chunkSize is as many samples as leave a block of their slopes in a processor's second cache.
	chunkSize = 1024

	// A 16-bit sum has room for so many rows of bytes, or for so many samples' gradients at the output.
	mostRows    = 256
	mostSamples = 128

	// typicalSlope is what a slope of the usual size is scaled to, in 16 bits.
	typicalSlope = 1 << 12
)

// A network is the engine's, with its input layer packed as well.
type network struct {
	packed [nnue.Inputs + 1]packedRow
	nnue.Network
}

func newNetwork(from *nnue.Network) *network {
	net := huge.New[network]()
	net.Network = *from
	for row := range net.packed {
		plain.pack(&net.packed[row], &net.Input[row])
	}
	return net
}

// A worker works out the gradient for its share of a batch.
//
// Training is quantisation-aware: the forward pass is the engine's own, in its integers,
// so the network learns to make up for its rounding. There an accumulator is the sum of
// the weights of a view's inputs. The backward pass is its mirror: an input's gradient is
// the sum of the slopes of the views that have it. Both only read rows of bytes.
type worker struct {
	gradient       [rowCount]totals
	slopes         [2 * chunkSize]packedRow // at the accumulator of each view in the chunk
	sums           [2]nnue.Vector
	outputGradient [2 * nnue.Outputs]nnue.Vector // not yet in gradient
	spare          nnue.Row

	// viewsWith lists the views that have each input. The padding spreads the lists' ends over the cache.
	viewsWith [nnue.Inputs + 1][2*chunkSize + 32]uint16
	listed    [nnue.Inputs + 1]uint16

	chunk  [chunkSize]dataset.Sample
	inputs [2][33]uint16
	pieces int
	kernels
}

// A tally sums up some samples.
type tally struct{ loss, squaredSlope float64 }

// listInputs lists the inputs that a sample turns on, in each view.
func (w *worker) listInputs(s *dataset.Sample) {
	var pieces [32]chess.Piece
	var squares [32]chess.Square
	var kings [16]chess.Square // and the last of every other piece, which spares a branch
	n := 0
	for occupied := s.Occupied(); occupied != 0; occupied &= occupied - 1 {
		piece, sq := s.Piece(n), occupied.First()
		pieces[n&31], squares[n&31], kings[piece&15] = piece, sq, sq
		n++
	}
	white := nnue.ViewOf(chess.White, kings[chess.NewPiece(chess.White, chess.King)])
	black := nnue.ViewOf(chess.Black, kings[chess.NewPiece(chess.Black, chess.King)])
	for i, piece := range pieces[:n] {
		w.inputs[0][i], w.inputs[1][i] = uint16(white.Input(piece, squares[i])), uint16(black.Input(piece, squares[i]))
	}
	w.inputs[0][n], w.inputs[1][n] = nnue.Bias, nnue.Bias
	w.pieces = n
}

// evaluate returns what the engine would make of a sample.
func (w *worker) evaluate(net *network, s *dataset.Sample) int {
	w.listInputs(s)
	output, sum := nnue.OutputFor(w.pieces), int32(0)
	for side := range w.sums {
		for column := 0; column < nnue.Width; column += block {
			w.gather(&w.sums[side], net.packed[:], w.inputs[side][:w.pieces+1], column)
		}
		sum += w.forward(&w.sums[side], &net.Output[output][side])
	}
	return net.Score(output, sum)
}

// learn adds the chunk's gradient to the worker's. Slopes of about usualSlope keep the most precision.
func (w *worker) learn(net *network, usualSlope float32) (t tally) {
	scale := typicalSlope / usualSlope
	for i := range w.chunk {
		loss, slope := lossOf(w.evaluate(net, &w.chunk[i]), w.chunk[i].Score())
		t.loss, t.squaredSlope = t.loss+float64(loss), t.squaredSlope+float64(slope*slope)
		w.backpropagate(net, i, int16(min(max(slope*scale, -math.MaxInt16), math.MaxInt16)))
		if (i+1)%mostSamples == 0 {
			w.collectOutputs()
		}
	}
	w.collectInputs()
	return t
}

// backpropagate takes the slope back from the output to the accumulators, for the i'th sample, which was the last evaluated.
func (w *worker) backpropagate(net *network, i int, slope int16) {
	output := nnue.OutputFor(w.pieces)
	w.gradient[outputBiasRow][output] += int32(slope)
	for side := range w.sums {
		view := 2*i + side
		dither := int16((i + side*ditherRange/2) % ditherRange) // samples come in no order, so this is as good as random
		w.backward(&w.spare, &w.outputGradient[2*output+side], &w.sums[side], &net.Output[output][side], slope, dither)
		w.pack(&w.slopes[view], &w.spare)
		for _, input := range w.inputs[side][:w.pieces+1] {
			w.viewsWith[input][w.listed[input]] = uint16(view)
			w.listed[input]++
		}
	}
}

func (w *worker) collectOutputs() {
	for i := range w.outputGradient {
		w.widen(w.gradient[firstOutputRow+i][:], w.outputGradient[i][:])
		w.outputGradient[i] = nnue.Vector{}
	}
}

func (w *worker) collectInputs() {
	sum := &w.sums[0]
	for column := 0; column < nnue.Width; column += block {
		for input, count := range &w.listed {
			for first := uint16(0); first < count; first += mostRows {
				w.gather(sum, w.slopes[:], w.viewsWith[input][first:min(first+mostRows, count)], column)
				w.widen(w.gradient[input][column:column+block], sum[column:column+block])
			}
		}
	}
	clear(w.listed[:])
}
