package chess

// Oddities lists signs that no game could reach the position: a check that no
// move can have given, and bishops that no promotion explains. Such a position
// can still be played. One without oddities may be unreachable for other reasons.
func (p *Position) Oddities() (found []*SetupError) {
	if p.InCheck() && !p.checkCouldBeGiven() {
		found = append(found, &SetupError{Flaw: ImpossibleCheck, Side: p.turn})
	}
	for c := range Black + 1 {
		bishops := p.Pieces(c, Bishop)
		promoted := p.promotions(c) - max(bishops.Count()-2, 0) +
			max((bishops&lightSquares).Count()-1, 0) + max((bishops&^lightSquares).Count()-1, 0)
		if p.Pieces(c, Pawn).Count()+promoted > 8 {
			found = append(found, &SetupError{Flaw: ImpossibleBishops, Side: c})
		}
	}
	return found
}

// checkCouldBeGiven looks for a last move to take back that lifts the check.
func (p *Position) checkCouldBeGiven() bool {
	mover, king, occupied := p.turn.Other(), p.King(p.turn), p.Occupied()
	pawn, back := NewPiece(mover, Pawn), -mover.forward()
	for to := range p.them().All() {
		// lifts tries the piece on each origin, with what else stood on the board then.
		lifts := func(piece Piece, origins, others Bitboard) bool {
			for from := range (origins &^ occupied).All() {
				before := others | from.bit()
				if p.Attackers(king, before)&p.them()&^to.bit() == 0 && !Attacks(piece, from, before).Has(king) {
					return true
				}
			}
			return false
		}
		piece, vacated, behind := p.At(to), occupied&^to.bit(), to.bit().shift(back)&^occupied
		if piece != pawn && lifts(piece, Attacks(piece, to, occupied), occupied) {
			return true
		}
		if piece != pawn && (piece.Role() == King || !p.turn.backRank().Has(to)) {
			continue
		}
		pushes, captures := behind, PawnAttacks(p.turn, to)&^backRanks
		if to.Rank() == [2]Rank{3, 4}[mover] {
			pushes |= behind.shift(back)
		}
		enPassant := to.Rank() == [2]Rank{5, 2}[mover] && behind != 0
		if lifts(pawn, pushes&^backRanks, vacated) || lifts(pawn, captures, occupied) || enPassant && lifts(pawn, captures, vacated|behind) {
			return true
		}
	}
	// Castling moves two pieces, and its rook can give check.
	rook := p.checkers & p.byRole[Rook] & mover.backRank()
	return rook == p.checkers && !rook.several() && rook&KingAttacks(p.King(mover)) != 0 && mover.backRank().Has(p.King(mover))
}
