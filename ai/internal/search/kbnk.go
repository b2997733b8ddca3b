package search

import (
	"math/bits"
	"sync"

	"github.com/tabiya/tabiya/chess"
)

// Bishop and knight take up to 33 moves to mate, and a search that is guided by
// rules of thumb runs out of its fifty about one time in ten. So the ending is
// solved, backwards from mate, for all 64 squares of the bare king at once.
//
// The board is mirrored until the bishop is on a dark square, and turned until
// the winner's king is in the lower half.

const longestKBNK = 33

// A kbnkRow holds some squares of the bare king, for each square of the knight.
type kbnkRow [64]chess.Bitboard

// A kbnkSet is a set of positions, by the winner's king and half the bishop's square.
// It has a fifth rank, as the king can step there.
type kbnkSet [40][32]kbnkRow

// A kbnkSolution is worked out a move at a time, as that takes some tenths of a second in all.
type kbnkSolution struct {
	sync.Mutex
	moves [6]*kbnkSet // bit by bit, one more than the moves to mate with the bare king to move
	steps int

	lost, next, checks *kbnkSet // only while it is being solved
}

var kbnk kbnkSolution

func isKBNK(pos *chess.Position, winner chess.Color) bool {
	return pos.Occupied().Count() == 4 && pos.Pieces(winner, chess.Bishop) != 0 && pos.Pieces(winner, chess.Knight) != 0
}

// mateIn returns how many moves the bare king, which is to move, can last; or -1 if it draws.
func (k *kbnkSolution) mateIn(pos *chess.Position) int {
	king, bishop, flip := pos.King(pos.Turn().Other()), pos.ByRole(chess.Bishop).First(), chess.Square(0)
	if bishop.IsLight() {
		flip = 7
	}
	if king >= chess.A5 {
		flip ^= 63
	}
	knight, prey, moves := pos.ByRole(chess.Knight).First(), pos.King(pos.Turn()), 0
	for bit, set := range k.moves {
		moves |= oneIf(set[king^flip][(bishop^flip)/2][knight^flip].Has(prey^flip)) << bit
	}
	return moves - 1
}

// solve goes on from where it left off, and reports whether it finished before it had to pause.
func (k *kbnkSolution) solve(pause func() bool) bool {
	k.Lock()
	defer k.Unlock()
	for k.steps <= longestKBNK {
		if pause() {
			return false
		}
		k.step()
	}
	k.lost, k.next, k.checks = nil, nil, nil
	return true
}

// step finds the positions that last one move longer than those known.
func (k *kbnkSolution) step() {
	if k.steps == 0 {
		k.lost, k.next, k.checks = new(kbnkSet), new(kbnkSet), kbnkChecks()
		for bit := range k.moves {
			k.moves[bit] = new(kbnkSet)
		}
	}
	k.steps++
	for king := range chess.A5 {
		for bishop := range (^lightSquares).All() {
			before, after := &k.lost[king][bishop/2], &k.next[king][bishop/2]
			k.lost.winningMoves(after, king, bishop)
			after.forcedLosses(&k.checks[king][bishop/2], king, bishop)
			for bit, set := range k.moves {
				if k.steps>>bit&1 != 0 {
					set[king][bishop/2].addNew(before, after)
				}
			}
		}
	}
	k.lost, k.next = k.next, k.lost
	k.lost.fillFifthRank()
}

// kbnkChecks returns the squares that bishop and knight attack.
func kbnkChecks() *kbnkSet {
	checks := new(kbnkSet)
	for king := range chess.A5 {
		for bishop := range (^lightSquares).All() {
			for knight := range chess.Square(64) {
				checks[king][bishop/2][knight] = chess.KnightAttacks(knight) | chess.BishopAttacks(bishop, king.Bitboard()|knight.Bitboard())
			}
		}
	}
	return checks
}

// winningMoves sets won to where the winner has a move into the set.
func (lost *kbnkSet) winningMoves(won *kbnkRow, king, bishop chess.Square) {
	here := &lost[king][bishop/2]
	for knight := range chess.Square(64) {
		wins := chess.Bitboard(0)
		for to := chess.KnightAttacks(knight); to != 0; to &= to - 1 {
			wins |= here[to.First()&63]
		}
		won[knight] = wins
	}
	for to := chess.KingAttacks(king); to != 0; to &= to - 1 {
		won.add(&lost[to.First()][bishop/2])
	}
	var kept kbnkRow
	for to := chess.BishopAttacks(bishop, king.Bitboard()); to != 0; to &= to - 1 {
		// The move is no help where the knight is in its way.
		way := chess.Between(bishop, to.First())
		kept.copyFrom(won, way)
		won.add(&lost[king][to.First()/2])
		won.copyFrom(&kept, way)
	}
}

// forcedLosses turns the squares where the bare king loses with the winner to
// move into those where it is mated, or can only step to one of them.
func (r *kbnkRow) forcedLosses(checks *kbnkRow, king, bishop chess.Square) {
	near := chess.KingAttacks(king) | king.Bitboard()
	for knight := range chess.Square(64) {
		pieces := bishop.Bitboard() | knight.Bitboard()
		open := ^near &^ checks[knight]
		escapes := open&^r[knight] | open&pieces
		r[knight] = (checks[knight] | neighbours(open)) &^ neighbours(escapes) &^ near &^ pieces
	}
	r[king], r[bishop] = 0, 0 // two men cannot share a square
	if king == bishop {
		*r = kbnkRow{}
	}
}

func (r *kbnkRow) add(more *kbnkRow) {
	for i := 0; i <= len(r)-4; i += 4 {
		r[i], r[i+1], r[i+2], r[i+3] = r[i]|more[i], r[i+1]|more[i+1], r[i+2]|more[i+2], r[i+3]|more[i+3]
	}
}

func (r *kbnkRow) addNew(before, after *kbnkRow) {
	for i := range r {
		r[i] |= after[i] &^ before[i]
	}
}

func (r *kbnkRow) copyFrom(from *kbnkRow, knights chess.Bitboard) {
	for ; knights != 0; knights &= knights - 1 {
		r[knights.First()&63] = from[knights.First()&63]
	}
}

// fillFifthRank copies the fourth, turned round.
func (lost *kbnkSet) fillFifthRank() {
	for king := chess.A5; king <= chess.H5; king++ {
		for bishop := range lost[king] {
			for knight, squares := range &lost[king^63][bishop^31] {
				lost[king][bishop][knight^63] = chess.Bitboard(bits.Reverse64(uint64(squares)))
			}
		}
	}
}
