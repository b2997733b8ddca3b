package teacher

import "github.com/tabiya/tabiya/chess"

// A view is the first layer as one side last saw it with its king on some
// square. The next board to be seen from there seldom differs by much.
type view struct {
	sum      vector
	material [heads]int32
	pieces   [2][chess.King]chess.Bitboard // by colour, and role from the pawn up
}

// A Judge evaluates positions, and is quickest when each is like the last. It
// is for one goroutine at a time.
type Judge struct {
	views [2][64]view
	none  input

	// The layers after the views. As locals they would be allocated for each position.
	first  [width]uint8
	second [2 * lanes]uint8
	sums   [lanes]int32

	net *Network
	kernels
}

// NewJudge returns a judge that shares the network's weights.
func (n *Network) NewJudge() *Judge {
	j := &Judge{net: n, kernels: fastest()}
	for i := range 2 * 64 {
		j.views[i/64][i%64].sum = n.bias
	}
	return j
}

// Evaluate returns the worth of a quiet position, in centipawns for the side to move.
func (j *Judge) Evaluate(pos *chess.Position) int {
	// The same lead counts for more while there are pieces to press it with.
	minors := pos.ByRole(chess.Knight) | pos.ByRole(chess.Bishop)
	force := 3*minors.Count() + 5*pos.ByRole(chess.Rook).Count() + 9*pos.ByRole(chess.Queen).Count()
	return j.output(pos) * (216 + force) / (216 * unitsPerCentipawn)
}

// unitsPerCentipawn is the scale of the network's output, in a pawn ending.
const unitsPerCentipawn = 60

func (j *Judge) output(pos *chess.Position) int {
	us, them := j.look(pos, pos.Turn()), j.look(pos, pos.Turn().Other())
	which := (pos.Occupied().Count() - 1) / 4
	h := &j.net.heads[which]

	first, second, sums := &j.first, &j.second, &j.sums
	j.pair((*[width / 2]uint8)(first[:]), &us.sum)
	j.pair((*[width / 2]uint8)(first[width/2:]), &them.sum)

	// The second layer's last neuron goes straight to the output. The others
	// go on to the third layer twice: squared, and as they are.
	j.dense(sums, &h.second.bias, h.second.weights, first[:])
	output := h.outputBias + sums[lanes-1]*9600/(127*64) + (us.material[which]-them.material[which])/2
	for i, x := range sums[:lanes-1] {
		second[i], second[lanes-1+i] = uint8(min(int64(x)*int64(x)>>19, 127)), clip(x)
	}
	for b := range h.third {
		j.dense(sums, &h.third[b].bias, h.third[b].weights, second[:])
		for i, x := range sums {
			output += int32(clip(x)) * int32(h.output[b*lanes+i])
		}
	}
	return int(output)
}

func clip(x int32) uint8 { return uint8(min(max(x>>6, 0), 127)) }

// look brings a side's view up to date. The side sees the board from its own
// end, mirrored so that its king is on files e to h.
func (j *Judge) look(pos *chess.Position, side chess.Color) *view {
	king := pos.King(side)
	v := &j.views[side][king]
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
func (j *Judge) replace(v *view, firstInput int, flip chess.Square, come, gone chess.Bitboard) {
	for ; come|gone != 0; come, gone = come&(come-1), gone&(gone-1) {
		add, sub := &j.none, &j.none
		if come != 0 {
			add = &j.net.inputs[firstInput+int(come.First()^flip)]
		}
		if gone != 0 {
			sub = &j.net.inputs[firstInput+int(gone.First()^flip)]
		}
		j.addSub(&v.sum, &add.weights, &sub.weights)
		for i := range v.material {
			v.material[i] += add.material[i] - sub.material[i]
		}
	}
}
