package chess

import (
	"iter"
	"math/bits"
)

// Bitboard is a set of squares: bit n stands for Square n.
type Bitboard uint64

const (
	allSquares   Bitboard = 1<<64 - 1
	lightSquares Bitboard = 0x55aa55aa55aa55aa
	fileA        Bitboard = 0x0101010101010101
	fileH                 = fileA << 7
	rank1        Bitboard = 0xff
	rank8                 = rank1 << 56
	backRanks             = rank1 | rank8
	corners               = backRanks & (fileA | fileH)
)

// Has reports whether the square is in the set.
func (b Bitboard) Has(s Square) bool { return b>>s&1 != 0 }

// Count returns how many squares the set holds.
func (b Bitboard) Count() int { return bits.OnesCount64(uint64(b)) }

// First returns the lowest square of the set, or NoSquare if it is empty.
func (b Bitboard) First() Square { return Square(bits.TrailingZeros64(uint64(b))) }

// All walks the set from its lowest square to its highest.
func (b Bitboard) All() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for rest := b; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}

// last returns the highest square of a set that is not empty.
func (b Bitboard) last() Square { return Square(bits.Len64(uint64(b)) - 1) }

// several reports whether the set holds more than one square.
func (b Bitboard) several() bool { return b&(b-1) != 0 }

// shift adds step to every square. Squares wrap round the board's edges, and
// the caller masks those that could.
func (b Bitboard) shift(step int) Bitboard { return Bitboard(bits.RotateLeft64(uint64(b), step)) }

func (f File) squares() Bitboard { return fileA << (f & 7) }
func (r Rank) squares() Bitboard { return rank1 << (r & 7 * 8) }

// backRank returns the rank on which the side's pieces start.
func (c Color) backRank() Bitboard { return rank1 << (c & 1 * 56) }

// below and above return the squares with a lower and a higher number than s.
func below(s Square) Bitboard { return s.bit() - 1 }
func above(s Square) Bitboard { return -s.bit() << 1 }
