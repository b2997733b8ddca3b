package teacher

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// An accumulator is the first layer as one side last saw it with its king on some
// square. The next board to be seen from there seldom differs by much.
type accumulator struct {
	sum    vector
	psqt   [heads]int32
	pieces [2][chess.King]chess.Bitboard // by colour, and role from the pawn up
}

// A judge evaluates positions, and is quickest when each is like the last. It
// is for one goroutine at a time.
type judge struct {
	accumulators [2][64]accumulator
	none         input

	// The layers after the accumulators. As locals they would be allocated for each position.
	first  [width]uint8
	second [2 * lanes]uint8
	sums   [lanes]int32

	net *network
	kernels
}

// newJudge returns a judge that shares the network's weights.
func (n *network) newJudge() *judge {
	j := &judge{net: n, kernels: fastest()}
	for i := range 2 * 64 {
		j.accumulators[i/64][i%64].sum = n.bias
	}
	return j
}

// Evaluate returns the worth of a quiet position, in centipawns for the side to move.
func (j *judge) Evaluate(pos *chess.Position) int {
	// The same lead counts for more while there are pieces to press it with.
	force := tactics.Material(pos, chess.White) + tactics.Material(pos, chess.Black) - pos.ByRole(chess.Pawn).Count()
	return j.output(pos) * (216 + force) / (216 * unitsPerCentipawn)
}

func (*judge) Err() error { return nil }
func (*judge) Close()     {}

const (
	unitsPerCentipawn = 60 // of the network's output, in a pawn ending

	// What 1.0 is in an activation, a dense layer's weight, and the output.
	activationOne = 127
	weightShift   = 6
	outputOne     = 9600
)

func (j *judge) output(pos *chess.Position) int {
	us, them := j.refresh(pos, pos.Turn()), j.refresh(pos, pos.Turn().Other())
	which := (pos.Occupied().Count() - 1) / 4
	h := &j.net.heads[which]

	first, second, sums := &j.first, &j.second, &j.sums
	j.pair((*[width / 2]uint8)(first[:]), &us.sum)
	j.pair((*[width / 2]uint8)(first[width/2:]), &them.sum)

	// The second layer's last neuron goes straight to the output. The others
	// go on to the third layer twice: squared, and as they are.
	j.dense(sums, &h.second.bias, h.second.weights, first[:])
	output := h.outputBias + sums[lanes-1]*outputOne/(activationOne<<weightShift) + (us.psqt[which]-them.psqt[which])/2
	for i, x := range sums[:lanes-1] {
		second[i], second[lanes-1+i] = uint8(min(int64(x)*int64(x)>>(2*weightShift+7), activationOne)), clip(x)
	}
	for b := range h.third {
		j.dense(sums, &h.third[b].bias, h.third[b].weights, second[:])
		for i, x := range sums {
			output += int32(clip(x)) * int32(h.output[b*lanes+i])
		}
	}
	return int(output)
}

func clip(x int32) uint8 { return uint8(min(max(x>>weightShift, 0), activationOne)) }

// refresh brings a side's accumulator up to date. The side sees the board from its own
// end, mirrored so that its king is on files e to h.
func (j *judge) refresh(pos *chess.Position, side chess.Color) *accumulator {
	king := pos.King(side)
	v := &j.accumulators[side][king]
	flip := 56*chess.Square(side) | 7*(^king>>2&1)
	place := int(king^flip) ^ 63
	firstInput := (place/8*4 + place%8) * kingInputs
	for color := chess.White; color <= chess.Black; color++ {
		for role := chess.Pawn; role <= chess.King; role++ {
			now, before := pos.Pieces(color, role), v.pieces[color][role-chess.Pawn]
			if now != before {
				piece := min(2*int(role-chess.Pawn)+int(color^side), 10)
				j.replace(v, firstInput+64*piece, flip, now&^before, before&^now)
				v.pieces[color][role-chess.Pawn] = now
			}
		}
	}
	return v
}

// replace turns one piece's inputs on for the squares in come, and off for those in gone.
func (j *judge) replace(v *accumulator, firstInput int, flip chess.Square, come, gone chess.Bitboard) {
	for ; come|gone != 0; come, gone = come&(come-1), gone&(gone-1) {
		add, sub := &j.none, &j.none
		if come != 0 {
			add = &j.net.inputs[firstInput+int(come.First()^flip)]
		}
		if gone != 0 {
			sub = &j.net.inputs[firstInput+int(gone.First()^flip)]
		}
		j.addSub(&v.sum, &add.weights, &sub.weights)
		for i := range v.psqt {
			v.psqt[i] += add.psqt[i] - sub.psqt[i]
		}
	}
}
