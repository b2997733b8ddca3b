package chess

// CanMate reports whether c might still give mate by some sequence of legal
// moves, however unlikely, which decides whether a flag fall loses or draws. It
// is false only where that is certain: for want of material, behind locked
// pawns, or because the next few moves all lead to one of those or end the game.
func (p *Position) CanMate(c Color) bool {
	const lookAhead = 6
	scratch := *p
	return scratch.canMate(c, lookAhead)
}

// canMate stops at the first line that stays alive, so it seldom tries a second.
func (p *Position) canMate(c Color, plies int) bool {
	var buffer [MaxMoves]Move
	moves := p.AppendMoves(buffer[:0])
	switch {
	case len(moves) == 0:
		return p.InCheck() && p.turn != c
	case !p.hasMatingMaterial(c) || p.isLocked():
		return false
	case plies == 0:
		return true
	}
	for _, m := range moves {
		undo := p.Make(m)
		alive := p.canMate(c, plies-1)
		p.Unmake(m, undo)
		if alive {
			return true
		}
	}
	return false
}

// IsInsufficientMaterial reports whether neither side has the pieces to mate,
// wherever they stood. It is quick enough for a search.
func (p *Position) IsInsufficientMaterial() bool {
	return p.byRole[Pawn]|p.straightSliders() == 0 && !p.hasMatingMaterial(White) && !p.hasMatingMaterial(Black)
}

// hasMatingMaterial reports whether the pieces on the board could be arranged,
// after any promotions, so that c gives mate.
func (p *Position) hasMatingMaterial(c Color) bool {
	ours, theirs := p.ByColor(c)&^p.byRole[King], p.ByColor(c.Other())&^p.byRole[King]
	bishops := p.byRole[Bishop]
	switch {
	case ours == 0:
		return false
	case ours&^p.byRole[Knight] == 0 && !ours.several():
		// The king must be hemmed in by its own piece, and a queen would take the knight.
		return theirs&^p.byRole[Queen] != 0
	case ours&^bishops == 0:
		// Bishops of one colour need a blocker that cannot step between them and the king.
		bothColors := bishops&lightSquares != 0 && bishops&^lightSquares != 0
		return bothColors || theirs&(p.byRole[Pawn]|p.byRole[Knight]) != 0
	}
	return true
}

// isLocked reports whether only kings and pawns are left, and no sequence of
// moves can bring a capture, a promotion or another check. It overestimates
// where each piece can go, so it errs only towards calling a position alive.
func (p *Position) isLocked() bool {
	if p.Occupied() != p.byRole[King]|p.byRole[Pawn] || p.enPassant != NoSquare {
		return false
	}
	whiteStuck, whiteRange := p.pawnFutures(White)
	blackStuck, blackRange := p.pawnFutures(Black)
	return (whiteRange|blackRange)&backRanks == 0 &&
		pawnSpan(White, whiteRange)&blackRange == 0 &&
		p.kingIsShutOut(White, whiteStuck, blackStuck, blackRange) &&
		p.kingIsShutOut(Black, blackStuck, whiteStuck, whiteRange)
}

// pawnFutures returns which of a side's pawns can never move, and every square
// that its pawns could stand on, so long as nothing is captured.
func (p *Position) pawnFutures(c Color) (stuck, reachable Bitboard) {
	ours, theirs := p.Pieces(c, Pawn), p.Pieces(c.Other(), Pawn)
	reachable = ours
	const longestMarch = 6
	for range longestMarch {
		stuck |= ours & (theirs | stuck).shift(-c.forward())
		reachable |= (reachable &^ backRanks).shift(c.forward()) &^ theirs
	}
	return stuck, reachable
}

// kingIsShutOut reports whether a king, wherever it wanders, can neither take a
// pawn nor be checked by one that advances.
func (p *Position) kingIsShutOut(c Color, ourStuck, theirStuck, theirRange Bitboard) bool {
	walls := ourStuck | pawnSpan(c.Other(), theirStuck)
	region := p.King(c).bit()
	for todo := region; todo != 0; {
		s := todo.First()
		fresh := KingAttacks(s) &^ walls &^ region
		region, todo = region|fresh, todo&^s.bit()|fresh
	}
	return region&(theirRange|pawnSpan(c.Other(), theirRange&^theirStuck)) == 0
}
