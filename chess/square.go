package chess

import (
	"errors"
	"iter"
	"strconv"
)

// File is a column of the board, from 0 for the a-file to 7 for the h-file.
type File uint8

// String returns the file's letter.
func (f File) String() string { return "abcdefgh"[f&7 : f&7+1] }

// Rank is a row of the board, from 0 for the first rank to 7 for the eighth.
type Rank uint8

// String returns the rank's digit, "1" to "8".
func (r Rank) String() string { return "12345678"[r&7 : r&7+1] }

// Square is one of the 64 squares, numbered along the ranks from A1.
type Square uint8

// The squares, and NoSquare for where there is none.
//
//nolint:revive // A rank to a line reads better than 64 lines.
const (
	A1, B1, C1, D1, E1, F1, G1, H1 Square = 8 * iota, 8*iota + 1, 8*iota + 2, 8*iota + 3, 8*iota + 4, 8*iota + 5, 8*iota + 6, 8*iota + 7
	A2, B2, C2, D2, E2, F2, G2, H2
	A3, B3, C3, D3, E3, F3, G3, H3
	A4, B4, C4, D4, E4, F4, G4, H4
	A5, B5, C5, D5, E5, F5, G5, H5
	A6, B6, C6, D6, E6, F6, G6, H6
	A7, B7, C7, D7, E7, F7, G7, H7
	A8, B8, C8, D8, E8, F8, G8, H8

	NoSquare Square = 64
)

// NewSquare returns the square where a file and a rank meet.
func NewSquare(f File, r Rank) Square { return Square(r)<<3 | Square(f) }

// ParseSquare reads a square's name, such as "e4".
func ParseSquare(name string) (Square, error) {
	if len(name) != 2 || !isFile(name[0]) || !isRank(name[1]) {
		return NoSquare, errors.New(quote(name) + " is not a square")
	}
	return NewSquare(File(name[0]-'a'), Rank(name[1]-'1')), nil
}

func isFile(c byte) bool { return 'a' <= c && c <= 'h' }
func isRank(c byte) bool { return '1' <= c && c <= '8' }

// File returns the square's column.
func (s Square) File() File { return File(s & 7) }

// Rank returns the square's row.
func (s Square) Rank() Rank { return Rank(s >> 3) }

// Distance returns how many moves a king takes from s to other, on an empty board.
func (s Square) Distance(other Square) int {
	files, ranks := int(s.File())-int(other.File()), int(s.Rank())-int(other.Rank())
	return max(files, -files, ranks, -ranks)
}

// IsLight reports whether the square is a light one, as h1 is.
func (s Square) IsLight() bool { return lightSquares.Has(s) }

// Bitboard returns the set that holds this square alone. It is empty for NoSquare.
func (s Square) Bitboard() Bitboard { return 1 << s }

// bit is Bitboard for a square known to be on the board, which spares a comparison.
func (s Square) bit() Bitboard { return 1 << (s & 63) }

// String returns the square's name, such as "e4", or "-" for NoSquare.
func (s Square) String() string {
	const names = "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4" +
		"a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8"
	if s >= NoSquare {
		return "-"
	}
	return names[2*s : 2*s+2]
}

// Squares walks the board in reading order as side sees it: from a8 to h1 for
// White, and from h1 to a8 for Black.
func Squares(side Color) iter.Seq[Square] {
	topLeft := [2]Square{A8, H1}[side&1]
	return func(yield func(Square) bool) {
		for i := range NoSquare {
			if !yield(i ^ topLeft) {
				return
			}
		}
	}
}

// quote puts input into an error message, cut short if it is long.
func quote(input string) string {
	const most = 40
	count := 0
	for i := range input {
		count++
		if count > most {
			return strconv.Quote(input[:i] + "…")
		}
	}
	return strconv.Quote(input)
}
