package chess

// IsLegal reports whether m is one of the position's legal moves. It takes any
// 16 bits, and is much quicker than generating them all. NullMove is not legal.
func (p *Position) IsLegal(m Move) bool {
	from, to := m.From(), m.To()
	if p.us()&from.bit() == 0 {
		return false
	}
	piece := p.At(from)
	switch m & kindMask {
	case castlingKind:
		return piece.Role() == King && p.castlingRooks(to.bit()) != 0
	case enPassantKind:
		return to == p.enPassant && p.enPassantCapturers(to)&from.bit() != 0
	}
	promotion := Role(m >> kindShift)
	if piece.Role() == Pawn && backRanks&to.bit() != 0 {
		if promotion < Knight || promotion > Queen {
			return false
		}
	} else if promotion != NoRole {
		return false
	}
	return p.reach(from)&to.bit() != 0 && p.attackersAfter(from, to, to) == 0
}

// IsCapture reports whether a legal move takes a piece.
func (p *Position) IsCapture(m Move) bool {
	return m != NullMove && p.them()&m.To().bit() != 0 || m.IsEnPassant()
}

// reach returns where a piece of the side to move could go if its king's safety
// did not matter, castling and en passant aside.
func (p *Position) reach(from Square) Bitboard {
	piece, occupied := p.At(from), p.Occupied()
	if piece.Role() != Pawn {
		return Attacks(piece, from, occupied) &^ p.us()
	}
	single, double := pawnPushes(p.turn, from.bit(), ^occupied)
	return single | double | PawnAttacks(p.turn, from)&p.them()
}

// pawnPushes returns the squares that pawns reach by one step and by two.
func pawnPushes(c Color, pawns, empty Bitboard) (single, double Bitboard) {
	if c == White {
		single = pawns << 8 & empty
		return single, single << 8 & empty & (rank1 << 24)
	}
	single = pawns >> 8 & empty
	return single, single >> 8 & empty & (rank8 >> 24)
}

// attackersAfter returns the pieces that would attack the mover's king once a
// piece had gone from one square to another and taken whatever is on victim.
func (p *Position) attackersAfter(from, to, victim Square) Bitboard {
	king := p.King(p.turn)
	if from == king {
		king = to
	}
	occupied := p.Occupied()&^from.bit()&^victim.bit() | to.bit()
	return p.Attackers(king, occupied) & p.them() &^ victim.bit()
}

// enPassantCapturers returns the pawns that can legally capture on the square
// that an enemy pawn has just passed.
func (p *Position) enPassantCapturers(passed Square) (legal Bitboard) {
	for pawns := PawnAttacks(p.turn.Other(), passed) & p.Pieces(p.turn, Pawn); pawns != 0; pawns &= pawns - 1 {
		from := pawns.First()
		if p.attackersAfter(from, passed, newMove(from, passed).enPassantVictim()) == 0 {
			legal |= from.bit()
		}
	}
	return legal
}

// safeSquares returns those of the squares that the opponent does not attack.
func (p *Position) safeSquares(squares, occupied Bitboard) (safe Bitboard) {
	them := p.them()
	knights, diagonal, straight := them&p.byRole[Knight], them&p.diagonalSliders(), them&p.straightSliders()
	squares &^= pawnSpan(p.turn.Other(), them&p.byRole[Pawn]) | KingAttacks((them & p.byRole[King]).First())
	for ; squares != 0; squares &= squares - 1 {
		s := squares.First()
		if KnightAttacks(s)&knights|BishopAttacks(s, occupied)&diagonal|RookAttacks(s, occupied)&straight == 0 {
			safe |= s.bit()
		}
	}
	return safe
}

// castlingPaths returns the squares that must be empty for a castling move, and
// those that must be safe: the ones that king and rook, and that the king alone,
// cross or land on.
func castlingPaths(m Move) (empty, safe Bitboard) {
	king, rook := m.From(), m.To()
	kingTo, rookTo := m.CastlingSquares()
	safe = Between(king, kingTo) | kingTo.bit()
	return (safe | Between(rook, rookTo) | rookTo.bit()) &^ (king.bit() | rook.bit()), safe
}

// castlingRooks returns those of the given rooks that can castle now.
func (p *Position) castlingRooks(rooks Bitboard) (able Bitboard) {
	if p.InCheck() {
		return 0
	}
	king, occupied := p.King(p.turn), p.Occupied()
	for rooks &= p.castling & p.us(); rooks != 0; rooks &= rooks - 1 {
		rook := rooks.First()
		if Between(king, rook)&occupied != 0 { // The usual obstacle, and quick to see.
			continue
		}
		// In Chess960 the rook may be all that shields the king's new square.
		empty, safe := castlingPaths(newMove(king, rook))
		if empty&occupied == 0 && p.safeSquares(safe, occupied^rook.bit()) == safe {
			able |= rook.bit()
		}
	}
	return able
}
