package chess

// Zobrist keys. They come from a fixed seed, so that a position has the same
// hash in every run and on every platform.
var (
	pieceKeys     [16][64]uint64
	castlingKeys  [64]uint64 // by the rook's square
	enPassantKeys [8]uint64  // by file
)

const blackToMoveKey = 0xc3a5c85c97cb3127

func init() {
	var state uint64
	fill := func(keys []uint64) {
		for i := range keys { // SplitMix64
			state += 0x9e3779b97f4a7c15
			z := (state ^ state>>30) * 0xbf58476d1ce4e5b9
			z = (z ^ z>>27) * 0x94d049bb133111eb
			keys[i] = z ^ z>>31
		}
	}
	for r := Pawn; r <= King; r++ {
		fill(pieceKeys[NewPiece(White, r)][:])
		fill(pieceKeys[NewPiece(Black, r)][:])
	}
	fill(castlingKeys[:])
	fill(enPassantKeys[:])
}

func castlingHash(rooks Bitboard) (hash uint64) {
	for ; rooks != 0; rooks &= rooks - 1 {
		hash ^= castlingKeys[rooks.First()&63]
	}
	return hash
}
