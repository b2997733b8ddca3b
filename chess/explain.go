package chess

// refuse returns the error for a move, with no facts yet but the reason.
func (p *Position) refuse(text string, why Refusal) *MoveError {
	return &MoveError{Refusal: why, Text: text, Turn: p.turn, From: NoSquare, To: NoSquare, OtherAt: NoSquare}
}

// refuseMove is refuse for a move whose squares are known.
func (p *Position) refuseMove(text string, why Refusal, m Move) *MoveError {
	e := p.refuse(text, why)
	e.Role, e.From, e.To = p.At(m.From()).Role(), m.From(), m.To()
	return e
}

// whyNot finds the reason that a player would give why no legal move fits n.
func (p *Position) whyNot(n notation, text string) *MoveError {
	candidates := p.candidates(n)
	for from := range candidates.All() {
		if m := p.moveFrom(from, n); p.reach(from).Has(n.to) || m.IsEnPassant() && PawnAttacks(p.turn, from).Has(n.to) {
			return p.whyNotFrom(from, n, text)
		}
	}
	e := p.refuse(text, NoneCanReach)
	e.Role, e.To = n.role, n.to
	if candidates.Count() == 1 {
		e.From = candidates.First()
		e.Role = p.At(e.From).Role()
	}
	switch {
	case candidates == 0 && n.role != Pawn:
		e.Refusal, e.From = missingFrom(n.from)
	case p.us().Has(n.to):
		e.Refusal, e.Other, e.OtherAt = OwnPieceThere, p.At(n.to).Role(), n.to
	case n.capture && p.At(n.to) == NoPiece && n.to != p.enPassant:
		e.Refusal = NothingToCapture
	case e.From != NoSquare:
		e.Refusal = OutOfReach
	}
	return e
}

// missingFrom tells whether a piece was looked for on a square, a file, a rank or anywhere.
func missingFrom(origins Bitboard) (Refusal, Square) {
	first := origins.First()
	switch origins {
	case first.bit():
		return NoPieceOnSquare, first
	case first.File().squares():
		return NoPieceOnFile, first
	case first.Rank().squares():
		return NoPieceOnRank, first
	}
	return NoSuchPiece, NoSquare
}

// whyNotFrom is whyNot for a piece that can reach the destination.
func (p *Position) whyNotFrom(from Square, n notation, text string) *MoveError {
	m, victim := p.moveFrom(from, n), n.to
	if m.IsEnPassant() {
		victim = m.enPassantVictim()
	}
	e, attackers := p.refuseMove(text, NeedlessPromotion, m), p.attackersAfter(from, n.to, victim)
	switch {
	case attackers != 0 && e.Role == King:
		e.Refusal = MovesIntoCheck
	case attackers&p.checkers != 0:
		e.Refusal, attackers = StaysInCheck, attackers&p.checkers
	case attackers != 0:
		e.Refusal = Pinned
	case n.capture && !p.IsCapture(m):
		e.Refusal = NothingToCapture
	case e.Role == Pawn && backRanks.Has(n.to):
		e.Refusal, e.Other = BadPromotion, n.promotion
	}
	if attackers != 0 {
		e.Other, e.OtherAt = p.At(attackers.First()).Role(), attackers.First()
	}
	return e
}

// whyNotCastle explains an illegal castling move. It takes NoMove where the right is gone.
func (p *Position) whyNotCastle(m Move) Refusal {
	empty, _ := castlingPaths(m)
	switch {
	case m == NoMove:
		return CastlingRightLost
	case p.InCheck():
		return CastlingOutOfCheck
	case empty&p.Occupied() != 0:
		return CastlingBlocked
	}
	return CastlingThroughCheck
}
