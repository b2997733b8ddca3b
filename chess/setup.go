package chess

import "errors"

// maxCounter bounds the move counters, far beyond any game and far below overflow.
const maxCounter = 1_000_000

// Setup is an unchecked arrangement of pieces, as a FEN or a board editor gives it.
type Setup struct {
	Board     [64]Piece
	Turn      Color
	Castling  Bitboard // the squares of the rooks that may castle
	EnPassant Square   // NoSquare and the zero value both mean none
	HalfMoves int      // plies since the last capture or pawn move
	FullMove  int      // the move number; zero is read as 1
	Chess960  bool     // lets kings and rooks castle from any file
}

// Setup returns the position in a form that can be edited.
func (p *Position) Setup() Setup {
	return Setup{p.board, p.turn, p.castling, p.enPassant, p.HalfMoves(), p.FullMove(), p.chess960}
}

// Position validates the setup. It drops castling rights and an en passant
// square that the board does not bear out. For any other fault, the error says
// what is wrong.
func (s Setup) Position() (Position, error) {
	switch {
	case s.Turn > Black:
		return Position{}, errors.New("the side to move is neither White nor Black")
	case s.HalfMoves < 0 || s.HalfMoves > maxCounter:
		return Position{}, errors.New("the half-move clock is out of range")
	case s.FullMove < 0 || s.FullMove > maxCounter:
		return Position{}, errors.New("the move number is out of range")
	}
	p := Position{
		turn: s.Turn, enPassant: NoSquare, chess960: s.Chess960,
		halfMoves: int32(s.HalfMoves), fullMove: int32(max(s.FullMove, 1)),
	}
	for i, piece := range s.Board {
		if piece == NoPiece {
			continue
		}
		r := piece.Role()
		if r < Pawn || r > King || piece != NewPiece(piece.Color(), r) {
			return Position{}, errors.New("the piece on " + Square(i).String() + " is not a chess piece")
		}
		p.put(piece, Square(i))
	}
	for c := range Black + 1 {
		if err := p.validateArmy(c); err != nil {
			return Position{}, err
		}
	}
	p.checkers = p.Attackers(p.King(p.turn), p.Occupied()) & p.them()
	if err := p.validateChecks(); err != nil {
		return Position{}, err
	}
	if err := s.validateCastling(); err != nil {
		return Position{}, err
	}

	p.castling = s.usableCastling()
	p.hash ^= castlingHash(p.castling)
	if p.turn == Black {
		p.hash ^= blackToMoveKey
	}
	if p.couldHavePassed(s.EnPassant) {
		p.offerEnPassant(s.EnPassant)
	}
	return p, nil
}

// validateArmy checks that one side's pieces could come from the sixteen it starts with.
func (p *Position) validateArmy(c Color) error {
	kings, pawns := p.Pieces(c, King), p.Pieces(c, Pawn)
	switch {
	case kings == 0:
		return &SetupError{Flaw: NoKing, Side: c}
	case kings.several():
		return &SetupError{Flaw: SeveralKings, Side: c}
	case pawns&backRanks != 0:
		return &SetupError{Flaw: PawnOnBackRank, Side: c, Square: (pawns & backRanks).First()}
	case pawns.Count() > 8:
		return &SetupError{Flaw: TooManyPawns, Side: c}
	case p.ByColor(c).Count() > 16:
		return &SetupError{Flaw: TooManyPieces, Side: c}
	case pawns.Count()+p.promotions(c) > 8:
		return &SetupError{Flaw: TooManyPromotions, Side: c}
	}
	return nil
}

// promotions counts a side's pieces beyond those that it starts with.
func (p *Position) promotions(c Color) int {
	extra := func(r Role, initial int) int { return max(p.Pieces(c, r).Count()-initial, 0) }
	return extra(Queen, 1) + extra(Rook, 2) + extra(Bishop, 2) + extra(Knight, 2)
}

func (p *Position) validateChecks() error {
	switch {
	case KingAttacks(p.King(White)).Has(p.King(Black)):
		return &SetupError{Flaw: KingsTouch, Side: p.turn}
	case p.Attackers(p.King(p.turn.Other()), p.Occupied())&p.us() != 0:
		return &SetupError{Flaw: WaitingSideInCheck, Side: p.turn}
	case p.checkers.Count() > 2:
		return &SetupError{Flaw: TooManyCheckers, Side: p.turn, Count: p.checkers.Count()}
	}
	return nil
}

// validateCastling refuses castling from a corner. Rights that are merely stale
// are dropped, but where each has its rook they were meant, and for other rules.
func (s *Setup) validateCastling() error {
	if s.backedCastling() != s.Castling {
		return nil
	}
	for c := range Black + 1 {
		king := s.atHome(c, King)
		if king&corners != 0 && s.Castling&c.backRank() != 0 {
			return &SetupError{Flaw: CastlingFromCorner, Side: c, Square: king.First()}
		}
	}
	return nil
}

// couldHavePassed reports whether the board looks as if a pawn had just made a
// double step over the square.
func (p *Position) couldHavePassed(s Square) bool {
	step := Square(p.turn.forward())
	return s.Rank() == [2]Rank{5, 2}[p.turn] && p.At(s) == NoPiece && p.At(s+step) == NoPiece &&
		p.At(s-step) == NewPiece(p.turn.Other(), Pawn)
}

// atHome returns the squares of its own back rank on which a piece stands.
func (s *Setup) atHome(c Color, r Role) (squares Bitboard) {
	for sq := range c.backRank().All() {
		if s.Board[sq] == NewPiece(c, r) {
			squares |= sq.bit()
		}
	}
	return squares
}

// usableCastling returns the rights whose king and rook stand where they could have started.
func (s *Setup) usableCastling() Bitboard {
	var usable Bitboard
	for c := range Black + 1 {
		king := s.atHome(c, King)
		switch {
		case s.Chess960 && king&corners == 0:
			usable |= s.backedCastling() & c.backRank()
		case king&E1.File().squares() != 0:
			usable |= s.Castling & s.atHome(c, Rook) & corners
		}
	}
	return usable
}

// backedCastling returns the rights that have a king and a rook anywhere on the
// back rank, at most one on each side of the king.
func (s *Setup) backedCastling() (backed Bitboard) {
	for c := range Black + 1 {
		king := s.atHome(c, King).First()
		if king == NoSquare {
			continue
		}
		rooks := s.Castling & s.atHome(c, Rook)
		backed |= (rooks & below(king)).First().Bitboard()
		kingside := rooks & above(king)
		if kingside != 0 {
			backed |= kingside.last().bit()
		}
	}
	return backed
}
