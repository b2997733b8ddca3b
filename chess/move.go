package chess

// Move is a move in 16 bits. It takes its meaning from the position that
// produced it, and [Position.IsLegal] says whether it fits another.
type Move uint16

// The low six bits hold the origin, the next six the destination, and the top
// four either the role promoted to or one of these kinds.
const (
	kindShift          = 12
	kindMask      Move = 15 << kindShift
	castlingKind  Move = 8 << kindShift
	enPassantKind Move = 9 << kindShift
)

const (
	// NoMove is the absence of a move.
	NoMove Move = 0
	// NullMove passes the turn. It is never legal, but annotators and engines use it.
	NullMove Move = 10 << kindShift
)

func newMove(from, to Square) Move { return Move(from) | Move(to)<<6 }

func (m Move) promotingTo(r Role) Move { return m | Move(r)<<kindShift }

// From returns the square that the piece leaves. In castling that is the king's.
func (m Move) From() Square { return Square(m & 63) }

// To returns the square that the piece goes to. In castling it is the square of
// the rook, which names the move without doubt in Chess960 too.
func (m Move) To() Square { return Square(m >> 6 & 63) }

// Promotion returns what the pawn becomes, or NoRole.
func (m Move) Promotion() Role {
	if m >= castlingKind {
		return NoRole
	}
	return Role(m >> kindShift)
}

// IsCastling reports whether the move castles, on either side.
func (m Move) IsCastling() bool { return m&kindMask == castlingKind }

// IsEnPassant reports whether the move captures en passant.
func (m Move) IsEnPassant() bool { return m&kindMask == enPassantKind }

// CastlingSquares returns where the king and the rook land in a castling move.
func (m Move) CastlingSquares() (kingTo, rookTo Square) {
	corner := m.From() &^ 7
	if m.To() > m.From() {
		return corner + G1, corner + F1
	}
	return corner + C1, corner + D1
}

// enPassantVictim returns the square of the pawn that an en passant move takes.
func (m Move) enPassantVictim() Square { return m.To() ^ 8 }

// String returns the move's coordinates, such as "e7e8q", with castling as the
// king taking its rook. [Position.UCI] gives what an engine expects.
func (m Move) String() string {
	if m == NoMove || m == NullMove {
		return "0000"
	}
	text := m.From().String() + m.To().String()
	r := m.Promotion()
	if r != NoRole {
		text += string(rune(r.Letter() | lowerCase))
	}
	return text
}
