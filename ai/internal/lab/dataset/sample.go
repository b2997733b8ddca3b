// Package dataset makes and reads the positions that the network learns from.
// A data file is a plain run of samples, so it can be appended to, joined to
// another and cut short.
package dataset

import (
	"encoding/binary"
	"math/bits"

	"github.com/tabiya/tabiya/chess"
)

// A Sample is a quiet position and its score, with the board turned so that
// White is to move. It holds a bitboard of the occupied squares, four bits for
// each piece on them, and the score; all little-endian.
type Sample [sampleSize]byte

const (
	piecesAt   = 8
	scoreAt    = piecesAt + 16
	sampleSize = scoreAt + 2
)

// NewSample packs a position and its score for the side to move.
func NewSample(pos *chess.Position, centipawns int) (s Sample) {
	occupied, flip := uint64(pos.Occupied()), pos.Turn()
	if flip == chess.Black {
		occupied = bits.ReverseBytes64(occupied)
	}
	for i, rest := 0, chess.Bitboard(occupied); rest != 0; i, rest = i+1, rest&(rest-1) {
		piece := pos.At(rest.First() ^ (56 * chess.Square(flip)))
		s[piecesAt+i/2] |= byte(piece^(8*chess.Piece(flip))) << (i % 2 * 4)
	}
	binary.LittleEndian.PutUint64(s[:], occupied)
	binary.LittleEndian.PutUint16(s[scoreAt:], uint16(centipawns))
	return s
}

// Occupied returns the squares that have a piece on them.
func (s *Sample) Occupied() chess.Bitboard { return chess.Bitboard(binary.LittleEndian.Uint64(s[:])) }

// Piece returns the piece on the i'th occupied square, counting from a1.
func (s *Sample) Piece(i int) chess.Piece { return chess.Piece(s[piecesAt+i/2] >> (i % 2 * 4) & 15) }

// Score returns the label, in centipawns.
func (s *Sample) Score() int { return int(int16(binary.LittleEndian.Uint16(s[scoreAt:]))) }
