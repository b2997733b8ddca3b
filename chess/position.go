package chess

// Position is a legal chess position. It is a plain value: assignment copies it
// and == compares it. The zero value is not usable; get one from [Start],
// [Start960], [ParseFEN] or [Setup.Position].
type Position struct {
	byColor   [2]Bitboard
	byRole    [8]Bitboard
	castling  Bitboard // the rooks that may still castle
	checkers  Bitboard
	hash      uint64
	board     [64]Piece
	halfMoves int32
	fullMove  int32
	enPassant Square // NoSquare unless the capture is legal
	turn      Color
	chess960  bool
}

// At returns the piece on a square of the board, or NoPiece.
func (p *Position) At(s Square) Piece { return p.board[s&63] }

// Turn returns the side to move.
func (p *Position) Turn() Color { return p.turn }

// Pieces returns the squares of one side's pieces of one role.
func (p *Position) Pieces(c Color, r Role) Bitboard { return p.byColor[c&1] & p.byRole[r&7] }

// ByColor returns the squares of one side's pieces.
func (p *Position) ByColor(c Color) Bitboard { return p.byColor[c&1] }

// ByRole returns the squares of both sides' pieces of one role.
func (p *Position) ByRole(r Role) Bitboard { return p.byRole[r&7] }

// Occupied returns the squares that hold a piece.
func (p *Position) Occupied() Bitboard { return p.byColor[White] | p.byColor[Black] }

// King returns the square of one side's king.
func (p *Position) King(c Color) Square { return p.Pieces(c, King).First() }

// Castling returns the squares of the rooks that keep the right to castle.
func (p *Position) Castling() Bitboard { return p.castling }

// EnPassant returns the square on which a pawn can capture en passant, or
// NoSquare if there is no such legal capture.
func (p *Position) EnPassant() Square { return p.enPassant }

// HalfMoves returns the number of plies since the last capture or pawn move.
func (p *Position) HalfMoves() int { return int(p.halfMoves) }

// FullMove returns the move number. It starts at 1 and grows after Black's move.
func (p *Position) FullMove() int { return int(p.fullMove) }

// Hash returns a Zobrist hash of what makes positions the same for repetition:
// the pieces, the side to move, castling rights and a legal en passant capture.
// It is the same in every run and on every platform.
func (p *Position) Hash() uint64 { return p.hash }

// Chess960 reports whether the position belongs to a game of Chess960.
func (p *Position) Chess960() bool { return p.chess960 }

// InCheck reports whether the side to move is in check.
func (p *Position) InCheck() bool { return p.checkers != 0 }

// Checkers returns the squares of the pieces that give check.
func (p *Position) Checkers() Bitboard { return p.checkers }

// IsCheckmate reports whether the side to move is mated.
func (p *Position) IsCheckmate() bool { return p.InCheck() && !p.canMove() }

// IsStalemate reports whether the side to move has no move and is not in check.
func (p *Position) IsStalemate() bool { return !p.InCheck() && !p.canMove() }

// Attackers returns the pieces of both sides that attack a square, if only the
// occupied squares block the way. Pieces outside occupied are still reported.
func (p *Position) Attackers(s Square, occupied Bitboard) Bitboard {
	return PawnAttacks(Black, s)&p.Pieces(White, Pawn) |
		PawnAttacks(White, s)&p.Pieces(Black, Pawn) |
		KnightAttacks(s)&p.byRole[Knight] |
		KingAttacks(s)&p.byRole[King] |
		BishopAttacks(s, occupied)&p.diagonalSliders() |
		RookAttacks(s, occupied)&p.straightSliders()
}

func (p *Position) diagonalSliders() Bitboard { return p.byRole[Bishop] | p.byRole[Queen] }
func (p *Position) straightSliders() Bitboard { return p.byRole[Rook] | p.byRole[Queen] }

// us and them return the pieces of the side to move and of its opponent.
func (p *Position) us() Bitboard   { return p.byColor[p.turn&1] }
func (p *Position) them() Bitboard { return p.byColor[^p.turn&1] }

// Diagram draws the board in plain text as side sees it, with White in capitals.
func (p *Position) Diagram(side Color) string {
	var board, files []byte
	for s := range Squares(side) {
		column := len(files) / 2 % 8
		if column == 0 {
			board = append(board, s.Rank().String()...)
		}
		board = append(board, ' ', p.At(s).Letter())
		files = append(files, ' ', s.File().String()[0])
		if column == 7 {
			board = append(board, '\n')
		}
	}
	return string(board) + " " + string(files[:16]) + "\n"
}
