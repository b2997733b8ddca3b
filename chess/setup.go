package chess

import (
	"errors"
	"strconv"
)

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
	count := func(r Role) int { return p.Pieces(c, r).Count() }
	promoted := max(count(Queen)-1, 0) + max(count(Rook)-2, 0) + max(count(Bishop)-2, 0) + max(count(Knight)-2, 0)
	var fault string
	strays := p.Pieces(c, Pawn) & backRanks
	switch {
	case count(King) == 0:
		fault = "no king"
	case count(King) > 1:
		fault = "more than one king"
	case strays != 0:
		fault = "a pawn on " + strays.First().String() + ", but no pawn can stand on the first or last rank"
	case count(Pawn) > 8:
		fault = "more than eight pawns"
	case p.ByColor(c).Count() > 16:
		fault = "more than sixteen pieces"
	case count(Pawn)+promoted > 8:
		fault = "too many pieces: more promoted pieces than missing pawns"
	default:
		return nil
	}
	return errors.New(c.player() + " has " + fault)
}

func (p *Position) validateChecks() error {
	waiting := p.turn.Other()
	switch {
	case KingAttacks(p.King(White)).Has(p.King(Black)):
		return errors.New("the kings stand next to each other, so the side not to move is in check")
	case p.Attackers(p.King(waiting), p.Occupied())&p.us() != 0:
		return errors.New("the side not to move is in check: " + p.turn.player() + " could take " + waiting.player() + "'s king")
	case p.checkers.Count() > 2:
		return errors.New(p.turn.player() + " is in check from " + strconv.Itoa(p.checkers.Count()) + " pieces, which no move can bring about")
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
			return errors.New(c.player() + " has the right to castle, but no king starts on " + king.First().String())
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
