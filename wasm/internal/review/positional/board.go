package positional

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

const (
	fileA        chess.Bitboard = 0x0101010101010101
	centralFiles                = fileA<<3 | fileA<<4
	wideCentre                  = fileA<<2 | centralFiles | fileA<<5
)

func fileOf(s chess.Square) chess.Bitboard { return fileA << s.File() }

func filesBeside(s chess.Square) chess.Bitboard {
	return fileOf(s)&^fileA>>1 | fileOf(s)<<1&^fileA
}

// rankFor counts ranks from side's own, which is 0.
func rankFor(side chess.Color, s chess.Square) int { return int(s.Rank()) ^ 7*int(side) }

// squareFor is the square on a file and on a rank counted as rankFor does.
func squareFor(side chess.Color, file chess.File, rank int) chess.Square {
	return chess.NewSquare(file, chess.Rank(rank^7*int(side)))
}

// ranksAhead returns all the squares further up the board than s, as side sees it.
func ranksAhead(side chess.Color, s chess.Square) chess.Bitboard {
	if side == chess.White {
		return ^chess.Bitboard(0) << (8 * (s.Rank() + 1))
	}
	return 1<<(8*s.Rank()) - 1
}

func attacksOf(pos *chess.Position, pieces chess.Bitboard) chess.Bitboard {
	var attacks chess.Bitboard
	for s := range pieces.All() {
		attacks |= chess.Attacks(pos.At(s), s, pos.Occupied())
	}
	return attacks
}

// officers are a side's pieces other than the king and pawns.
func officers(pos *chess.Position, side chess.Color) chess.Bitboard {
	return pos.ByColor(side) &^ pos.ByRole(chess.Pawn) &^ pos.ByRole(chess.King)
}

func minors(pos *chess.Position, side chess.Color) chess.Bitboard {
	return pos.Pieces(side, chess.Knight) | pos.Pieces(side, chess.Bishop)
}

// firepower is the value of a side's officers, which is 31 at the start.
func firepower(pos *chess.Position, side chess.Color) int {
	return tactics.Material(pos, side) - pos.Pieces(side, chess.Pawn).Count()
}
