package chess

import (
	"errors"
	"strconv"
)

// standardStart is the number of the ordinary array among the 960.
const standardStart = 518

// Start returns the position in which a game of chess begins.
func Start() Position { return start(standardStart, false) }

// Start960 returns a Chess960 starting position by its Scharnagl number, from 0
// to 959. Number 518 is the ordinary array.
func Start960(n int) (Position, error) {
	if n < 0 || n >= 960 {
		return Position{}, errors.New("there is no Chess960 position " + strconv.Itoa(n) + ": they run from 0 to 959")
	}
	return start(n, true), nil
}

func start(n int, chess960 bool) Position {
	p := Position{enPassant: NoSquare, fullMove: 1, chess960: chess960}
	for i, r := range backRank960(n) {
		f := File(i)
		p.put(NewPiece(White, r), NewSquare(f, 0))
		p.put(NewPiece(White, Pawn), NewSquare(f, 1))
		p.put(NewPiece(Black, Pawn), NewSquare(f, 6))
		p.put(NewPiece(Black, r), NewSquare(f, 7))
	}
	p.castling = p.byRole[Rook]
	p.hash ^= castlingHash(p.castling)
	return p
}

// backRank960 decodes a Scharnagl number. Its digits, in mixed radix, place the
// bishops, the queen and the knights; the king stands between the rooks in what is left.
func backRank960(n int) (rank [8]Role) {
	place := func(r Role, skip int) {
		for f := range rank {
			if rank[f] != NoRole {
				continue
			}
			if skip == 0 {
				rank[f] = r
				return
			}
			skip--
		}
	}
	rank[n%4*2+1] = Bishop
	rank[n/4%4*2] = Bishop
	place(Queen, n/16%6)
	knights := [10][2]int{{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}}[n/96]
	place(Knight, knights[1])
	place(Knight, knights[0])
	place(Rook, 0)
	place(King, 0)
	place(Rook, 0)
	return rank
}
