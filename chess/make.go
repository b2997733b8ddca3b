package chess

// Undo holds what a move destroys, so that [Position.Unmake] can restore it.
type Undo struct {
	// Four fields are the most that the compiler keeps in registers.
	hash     uint64
	castling Bitboard
	checkers Bitboard
	rest     uint64 // half-moves<<16 | en passant square<<8 | captured piece
}

// Make plays a move, which must be legal, or NullMove when not in check. It
// checks neither: see [Position.IsLegal].
func (p *Position) Make(m Move) Undo {
	us, from, to := p.turn, m.From(), m.To()
	piece, captured := p.At(from), p.At(to)
	undo := Undo{p.hash, p.castling, p.checkers, uint64(p.halfMoves)<<16 | uint64(p.enPassant)<<8 | uint64(captured)}

	p.turn = us.Other()
	p.hash ^= blackToMoveKey
	p.halfMoves++
	p.fullMove += int32(us)
	if p.enPassant != NoSquare {
		p.hash ^= enPassantKeys[p.enPassant.File()]
		p.enPassant = NoSquare
	}

	switch m & kindMask {
	case NullMove:
		return undo
	case castlingKind:
		kingTo, rookTo := m.CastlingSquares()
		p.remove(piece, from)
		p.remove(captured, to)
		p.put(piece, kingTo)
		p.put(captured, rookTo)
	case enPassantKind:
		p.remove(NewPiece(us.Other(), Pawn), m.enPassantVictim())
		p.remove(piece, from)
		p.put(piece, to)
	default:
		if captured != NoPiece {
			p.remove(captured, to)
			p.halfMoves = 0
		}
		p.remove(piece, from)
		if m&kindMask == 0 {
			p.put(piece, to)
		} else {
			p.put(NewPiece(us, m.Promotion()), to)
		}
	}

	touched := from.bit() | to.bit()
	switch piece.Role() {
	case King:
		touched |= us.backRank()
	case Pawn:
		p.halfMoves = 0
		passed := (from + to) / 2
		if from^to == 16 && PawnAttacks(us, passed)&p.Pieces(p.turn, Pawn) != 0 {
			p.offerEnPassant(passed)
		}
	default:
	}
	lost := p.castling & touched
	if lost != 0 {
		p.castling ^= lost
		p.hash ^= castlingHash(lost)
	}
	p.checkers = p.Attackers(p.King(p.turn), p.Occupied()) & p.them()
	return undo
}

// Unmake takes back the last move made, given the Undo that Make returned for it.
func (p *Position) Unmake(m Move, undo Undo) {
	us, from, to := p.turn.Other(), m.From(), m.To()
	piece, captured := p.At(to), Piece(undo.rest)

	switch m & kindMask {
	case NullMove:
	case castlingKind:
		kingTo, rookTo := m.CastlingSquares()
		p.remove(NewPiece(us, King), kingTo)
		p.remove(captured, rookTo)
		p.put(NewPiece(us, King), from)
		p.put(captured, to)
	case enPassantKind:
		p.remove(piece, to)
		p.put(piece, from)
		p.put(NewPiece(us.Other(), Pawn), m.enPassantVictim())
	default:
		p.remove(piece, to)
		if m&kindMask != 0 {
			piece = NewPiece(us, Pawn)
		}
		p.put(piece, from)
		if captured != NoPiece {
			p.put(captured, to)
		}
	}

	p.turn = us
	p.fullMove -= int32(us)
	p.hash, p.castling, p.checkers = undo.hash, undo.castling, undo.checkers
	p.halfMoves, p.enPassant = int32(undo.rest>>16), Square(undo.rest>>8)
}

// After returns the position that [Position.Make] would reach, and leaves p as it is.
func (p *Position) After(m Move) Position {
	next := *p
	next.Make(m)
	return next
}

func (p *Position) put(piece Piece, s Square) {
	p.board[s&63] = piece
	p.toggle(piece, s)
}

func (p *Position) remove(piece Piece, s Square) {
	p.board[s&63] = NoPiece
	p.toggle(piece, s)
}

func (p *Position) toggle(piece Piece, s Square) {
	bit := s.bit()
	p.byColor[piece>>3&1] ^= bit
	p.byRole[piece&7] ^= bit
	p.hash ^= pieceKeys[piece&15][s&63]
}

// offerEnPassant records the square that a pawn has just passed, but only if it
// can legally be taken there: otherwise the position is the same as without.
func (p *Position) offerEnPassant(passed Square) {
	if p.enPassantCapturers(passed) != 0 {
		p.enPassant = passed
		p.hash ^= enPassantKeys[passed.File()]
	}
}
