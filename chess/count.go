package chess

// Perft counts the legal lines of play that are depth plies long, which is the
// usual test of a move generator. Moves of the last ply are counted in bulk.
func (p *Position) Perft(depth int) uint64 {
	switch {
	case depth <= 0:
		return 1
	case depth == 1:
		return uint64(p.countMoves())
	}
	var list moveList
	var count uint64
	for _, m := range list[:p.generate(&list, allSquares, allSquares)] {
		undo := p.Make(m)
		if depth == 2 { // Most of the calls, saved.
			count += uint64(p.countMoves())
		} else {
			count += p.Perft(depth - 1)
		}
		p.Unmake(m, undo)
	}
	return count
}

func (p *Position) canMove() bool { return p.countMoves() > 0 }

// countMoves returns the number of legal moves. It finds the same sets of squares
// as generate does, but only counts them.
func (p *Position) countMoves() int {
	us, king, occupied := p.us(), p.King(p.turn), p.Occupied()
	pinned, evasions := p.constraints(king)
	free, targets := us&^pinned, evasions&^us

	// A push lands on an empty square and a capture does not, so their sets can be joined.
	east, west, single, double := p.pawnTargets(pinned)
	east, west = (east|single)&targets, (west|double)&targets
	const underPromotions = 3
	n := east.Count() + west.Count() + underPromotions*((east&backRanks).Count()+(west&backRanks).Count())

	for rest := free & p.byRole[Knight]; rest != 0; rest &= rest - 1 {
		n += (KnightAttacks(rest.First()) & targets).Count()
	}
	for rest := free & p.diagonalSliders(); rest != 0; rest &= rest - 1 {
		n += (BishopAttacks(rest.First(), occupied) & targets).Count()
	}
	for rest := free & p.straightSliders(); rest != 0; rest &= rest - 1 {
		n += (RookAttacks(rest.First(), occupied) & targets).Count()
	}
	for rest := pinned &^ p.byRole[Pawn]; rest != 0; rest &= rest - 1 {
		n += (p.pinnedTargets(rest.First()) & targets).Count()
	}
	if p.enPassant != NoSquare {
		n += p.enPassantCapturers(p.enPassant).Count()
	}
	if p.castling&us != 0 {
		n += p.castlingRooks(allSquares).Count()
	}
	return n + p.safeSquares(KingAttacks(king)&^us, occupied^king.bit()).Count()
}
