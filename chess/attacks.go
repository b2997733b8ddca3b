package chess

// Sliding attacks use kindergarten bitboards: one multiplication gathers the
// six inner squares of a line into an index. The tables for that take 8 KB and
// fill in microseconds, where magic bitboards need a hundred times as much.
//
// Here and in the other hot paths, an index is masked (s&63) so that the
// compiler drops its bounds check, and functions are kept small enough to
// inline. Both matter most under WebAssembly.
const (
	gatherLine Bitboard = 0x0202020202020202 // for a line with one square on each file
	gatherFile Bitboard = 0x0080402010080400 // for the a-file
)

// lines holds the four lines through a square, the square included.
type lines struct{ diagonal, antidiagonal, rank, file Bitboard }

var (
	linesThrough  [64]lines
	lineAttacks   [8][64]Bitboard // by file and index; the same on every rank
	fileAttacks   [8][64]Bitboard // by rank and index; on the a-file
	pawnAttacks   [2][64]Bitboard
	knightAttacks [64]Bitboard
	kingAttacks   [64]Bitboard
	between       [64][64]Bitboard
)

// Attacks returns the squares that a piece on from attacks, up to and including
// the first occupied square in each direction.
func Attacks(p Piece, from Square, occupied Bitboard) Bitboard {
	switch p.Role() {
	case Pawn:
		return PawnAttacks(p.Color(), from)
	case Knight:
		return KnightAttacks(from)
	case Bishop:
		return BishopAttacks(from, occupied)
	case Rook:
		return RookAttacks(from, occupied)
	case Queen:
		return BishopAttacks(from, occupied) | RookAttacks(from, occupied)
	case King:
		return KingAttacks(from)
	default:
		return 0
	}
}

// PawnAttacks returns the squares on which a pawn of colour c could capture.
func PawnAttacks(c Color, from Square) Bitboard { return pawnAttacks[c&1][from&63] }

// KnightAttacks returns the squares a knight's move away.
func KnightAttacks(from Square) Bitboard { return knightAttacks[from&63] }

// KingAttacks returns the neighbouring squares.
func KingAttacks(from Square) Bitboard { return kingAttacks[from&63] }

// BishopAttacks is [Attacks] for a bishop.
func BishopAttacks(from Square, occupied Bitboard) Bitboard {
	l, attacks := &linesThrough[from&63], &lineAttacks[from&7]
	return attacks[occupied&l.diagonal*gatherLine>>58]&l.diagonal |
		attacks[occupied&l.antidiagonal*gatherLine>>58]&l.antidiagonal
}

// RookAttacks is [Attacks] for a rook.
func RookAttacks(from Square, occupied Bitboard) Bitboard {
	file := from & 7
	return lineAttacks[file][occupied>>(from&56)>>1&63]&linesThrough[from&63].rank |
		fileAttacks[from>>3&7][occupied>>file&fileA*gatherFile>>58]<<file
}

// Between returns the squares strictly between a and b, or none if they share
// no rank, file or diagonal.
func Between(a, b Square) Bitboard { return between[a&63][b&63] }

// lineThrough returns the whole line through two different squares that share one.
func lineThrough(a, b Square) Bitboard {
	l, other := &linesThrough[a&63], b.bit()
	switch {
	case l.diagonal&other != 0:
		return l.diagonal
	case l.antidiagonal&other != 0:
		return l.antidiagonal
	case l.rank&other != 0:
		return l.rank
	}
	return l.file
}

// direction is a step across the board, in files and ranks.
type direction struct{ files, ranks int }

// ray returns the squares met by stepping from a square, as far as the edge or
// the first occupied one.
func (d direction) ray(from Square, occupied Bitboard) Bitboard {
	var ray Bitboard
	f, r := int(from.File())+d.files, int(from.Rank())+d.ranks
	for ; 0 <= f && f < 8 && 0 <= r && r < 8 && ray&occupied == 0; f, r = f+d.files, r+d.ranks {
		ray |= NewSquare(File(f), Rank(r)).bit()
	}
	return ray
}

// line is ray in this direction and its opposite.
func (d direction) line(from Square, occupied Bitboard) Bitboard {
	return d.ray(from, occupied) | direction{-d.files, -d.ranks}.ray(from, occupied)
}

func init() {
	east, north, northEast, northWest := direction{1, 0}, direction{0, 1}, direction{1, 1}, direction{-1, 1}
	for s := range NoSquare {
		linesThrough[s] = lines{
			diagonal:     northEast.line(s, 0) | s.bit(),
			antidiagonal: northWest.line(s, 0) | s.bit(),
			rank:         s.Rank().squares(),
			file:         s.File().squares(),
		}
		pawnAttacks[White][s] = pawnSpan(White, s.bit())
		pawnAttacks[Black][s] = pawnSpan(Black, s.bit())
		for _, jump := range [...]direction{{1, 2}, {2, 1}, {2, -1}, {1, -2}} {
			knightAttacks[s] |= jump.line(s, allSquares)
		}
		for _, d := range [...]direction{east, north, northEast, northWest} {
			kingAttacks[s] |= d.line(s, allSquares)
			ray := d.ray(s, 0)
			for t := range ray.All() {
				between[s][t], between[t][s] = ray&below(t), ray&below(t)
			}
		}
	}
	for i := range Square(8) {
		for inner := range Bitboard(64) {
			lineAttacks[i][inner] = east.line(i, inner<<1) * fileA
			var onFile Bitboard
			for s := range (inner << 1).All() {
				onFile |= (s * 8).bit()
			}
			fileAttacks[i][onFile*gatherFile>>58] = north.line(i*8, onFile)
		}
	}
}

// pawnSpan returns every square that some pawn of the set attacks.
func pawnSpan(c Color, pawns Bitboard) Bitboard {
	if c == White {
		return pawns&^fileA<<7 | pawns&^fileH<<9
	}
	return pawns&^fileA>>9 | pawns&^fileH>>7
}
