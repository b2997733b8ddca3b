package chess

// Color is one of the two sides.
type Color uint8

// The two sides.
const (
	White Color = iota
	Black
)

// Other returns the opposing side.
func (c Color) Other() Color { return c ^ 1 }

// String returns "white" or "black".
func (c Color) String() string { return [2]string{"white", "black"}[c&1] }

// player names the side as a sentence would.
func (c Color) player() string { return [2]string{"White", "Black"}[c&1] }

// forward is what a pawn's step adds to the number of its square.
func (c Color) forward() int { return 8 - 16*int(c) }

// Role is a kind of piece, of either colour.
type Role uint8

// The roles, from the pawn up.
const (
	NoRole Role = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

var roleNames = [8]string{"none", "pawn", "knight", "bishop", "rook", "queen", "king", "none"}

// String returns the role's English name, such as "knight".
func (r Role) String() string { return roleNames[r&7] }

// Letter returns the role's capital letter, such as 'N', or '.' for NoRole.
func (r Role) Letter() byte { return ".PNBRQK."[r&7] }

// lowerCase is the bit that tells an ASCII letter from its capital.
const lowerCase = 'a' - 'A'

// roleOf returns the role that a letter of either case stands for, or NoRole.
func roleOf(letter byte) Role {
	switch letter | lowerCase {
	case 'p':
		return Pawn
	case 'n':
		return Knight
	case 'b':
		return Bishop
	case 'r':
		return Rook
	case 'q':
		return Queen
	case 'k':
		return King
	}
	return NoRole
}

// Piece is a role in a colour. Pieces are below 16, so they can index a table.
type Piece uint8

// NoPiece is what stands on an empty square.
const NoPiece Piece = 0

// NewPiece returns the piece of that colour and role.
func NewPiece(c Color, r Role) Piece { return Piece(c)<<3 | Piece(r) }

// Color returns the side that owns the piece. It means nothing for NoPiece.
func (p Piece) Color() Color { return Color(p >> 3 & 1) }

// Role returns the kind of piece, or NoRole for NoPiece.
func (p Piece) Role() Role { return Role(p & 7) }

// String returns a name such as "white knight".
func (p Piece) String() string {
	if p == NoPiece {
		return "none"
	}
	return p.Color().String() + " " + p.Role().String()
}

// Letter returns the piece as FEN writes it, in capitals for White, or '.' for NoPiece.
func (p Piece) Letter() byte { return ".PNBRQK..pnbrqk."[p&15] }
