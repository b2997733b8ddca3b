package search

import "github.com/tabiya/tabiya/chess"

// canRepeat reports whether the side to move can bring back a position from
// earlier in the search, and so has at least a draw. That is so if the opponent's
// moves since then have cancelled out, and its own come to a single one.
func (s *Searcher) canRepeat(f *frame) bool {
	var changed [2]chess.Bitboard // squares, by the opponent's moves and by ours
	var mixture uint64            // of which piece left or entered which square
	earlier := f
	for back := 1; back <= f.reversiblePlies && back < f.ply; back++ {
		earlier = earlier.parent
		if earlier.move.IsCastling() {
			return false
		}
		from, to, piece := earlier.move.From(), earlier.move.To(), chess.Piece(earlier.pieceTo>>6)
		changed[^back&1] ^= from.Bitboard() | to.Bitboard()
		mixture ^= mixed(piece, from) ^ mixed(piece, to)
		if back&1 == 1 && changed[0] == 0 && changed[1].Count() == 2 && s.canUndo(changed[1], mixture) {
			return true
		}
	}
	return false
}

// canUndo reports whether the change is one piece's move between two squares, and its way back is clear.
func (s *Searcher) canUndo(squares chess.Bitboard, mixture uint64) bool {
	occupied := s.pos.Occupied()
	from, to := (squares & occupied).First(), (squares &^ occupied).First()
	piece := s.pos.At(from)
	return mixture == mixed(piece, from)^mixed(piece, to) && chess.Attacks(piece, from, occupied).Has(to)
}

func mixed(piece chess.Piece, sq chess.Square) uint64 {
	x := (uint64(piece)<<6 | uint64(sq)) * mix
	return (x ^ x>>32) * remix
}
