package nnue

import "github.com/tabiya/tabiya/chess"

// MaxPlies is how many moves an Evaluator can follow from its root.
const MaxPlies = 128

// A layer is the network's state after one move. Its accumulators are brought
// up to date only when asked for, as many positions are never evaluated.
type layer struct {
	sums  [2]Vector
	ready [2]bool
	jump  [2]bool // the move cannot be followed in this side's view

	moved, placed, taken chess.Piece
	from, to, takenAt    chess.Square
}

// A snapshot is the last accumulator built from scratch in some view. The next
// one starts from it, as the two boards usually differ by a few pieces.
type snapshot struct {
	sum    Vector
	pieces [2][chess.King + 1]chess.Bitboard
}

// An Evaluator follows a line of moves and evaluates the position at its end.
type Evaluator struct {
	layers    [MaxPlies + 1]layer
	snapshots [2][2]snapshot // by colour and mirroring
	zero      Row
	top       int
	net       *Network
}

// NewEvaluator returns an evaluator at the root of a line.
func NewEvaluator(net *Network) *Evaluator {
	e := &Evaluator{net: net}
	for i := range 4 {
		sum := &e.snapshots[i/2][i%2].sum
		addSub(sum, sum, &net.Input[Bias], &e.zero)
	}
	e.Reset()
	return e
}

// Reset starts a new line, from any position.
func (e *Evaluator) Reset() {
	e.top = 0
	e.layers[0].ready, e.layers[0].jump = [2]bool{}, [2]bool{true, true}
}

// Push records a move that is about to be made in pos. A null move changes no
// input, and needs no call.
func (e *Evaluator) Push(pos *chess.Position, m chess.Move) {
	e.top++
	l := &e.layers[e.top]
	from, to, us := m.From(), m.To(), pos.Turn()
	moved := pos.At(from)
	l.from, l.to, l.takenAt = from, to, to
	l.moved, l.placed, l.taken = moved, moved, pos.At(to)
	l.ready, l.jump = [2]bool{}, [2]bool{}
	switch {
	case m.IsCastling():
		l.jump = [2]bool{true, true}
	case moved.Role() == chess.King:
		l.jump[us&1] = (from^to)&4 != 0 // it crosses the line of the mirror
	case m.IsEnPassant():
		l.taken, l.takenAt = chess.NewPiece(us.Other(), chess.Pawn), to^8
	case m.Promotion() != chess.NoRole:
		l.placed = chess.NewPiece(us, m.Promotion())
	}
}

// Pop takes back the last Push.
func (e *Evaluator) Pop() { e.top-- }

// Evaluate returns the worth of pos, which must be where the line has got to,
// in centipawns for the side to move.
func (e *Evaluator) Evaluate(pos *chess.Position) int {
	output, us := OutputFor(pos.Occupied().Count()), pos.Turn()
	weights := &e.net.Output[output]
	return e.net.Score(output, e.weigh(pos, us, &weights[0])+e.weigh(pos, us.Other(), &weights[1]))
}

// weigh brings one side's accumulator up to date at the top of the stack, and returns its part of the output.
func (e *Evaluator) weigh(pos *chess.Position, side chess.Color, weights *Vector) (sum int32) {
	side &= 1 // spares the bounds checks
	view := ViewOf(side, pos.King(side))
	i := e.top
	for !e.layers[i].ready[side] && !e.layers[i].jump[side] {
		i--
	}
	if !e.layers[i].ready[side] {
		e.rebuild(pos, view)
		i = e.top
	}
	if i == e.top {
		return activate(&e.layers[i].sums[side], weights)
	}
	// It is seldom more than one move behind, so the sums on the way are little waste.
	rows := &e.net.Input
	for ; i < e.top; i++ {
		before, l := &e.layers[i].sums[side], &e.layers[i+1]
		add, sub := &rows[view.Input(l.placed, l.to)], &rows[view.Input(l.moved, l.from)]
		if l.taken == chess.NoPiece {
			sum = move(&l.sums[side], before, add, sub, weights)
		} else {
			sum = capture(&l.sums[side], before, add, sub, &rows[view.Input(l.taken, l.takenAt)], weights)
		}
		l.ready[side] = true
	}
	return sum
}

// rebuild computes the top accumulator from the board itself.
func (e *Evaluator) rebuild(pos *chess.Position, view View) {
	s := &e.snapshots[view.color][view.flip&1]
	for color := chess.White; color <= chess.Black; color++ {
		for role := chess.Pawn; role <= chess.King; role++ {
			piece, now := chess.NewPiece(color, role), pos.Pieces(color, role)
			come, gone := now&^s.pieces[color][role], s.pieces[color][role]&^now
			for ; come|gone != 0; come, gone = come&(come-1), gone&(gone-1) {
				add, sub := &e.zero, &e.zero
				if come != 0 {
					add = &e.net.Input[view.Input(piece, come.First())]
				}
				if gone != 0 {
					sub = &e.net.Input[view.Input(piece, gone.First())]
				}
				addSub(&s.sum, &s.sum, add, sub)
			}
			s.pieces[color][role] = now
		}
	}
	top := &e.layers[e.top]
	top.sums[view.color], top.ready[view.color] = s.sum, true
}
