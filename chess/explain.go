package chess

// whyNot says in a player's words why no legal move fits n.
func (p *Position) whyNot(n notation) string {
	candidates := p.candidates(n)
	if candidates == 0 && n.role != Pawn {
		return p.turn.player() + " has no " + missingPiece(n)
	}
	for from := range candidates.All() {
		if m := p.moveFrom(from, n); p.reach(from).Has(n.to) || m.IsEnPassant() && PawnAttacks(p.turn, from).Has(n.to) {
			return p.whyNotFrom(from, n)
		}
	}
	switch {
	case p.us().Has(n.to):
		mover := n.role
		if mover == NoRole {
			mover = p.At(candidates.First()).Role()
		}
		return "a " + mover.String() + " cannot move to " + n.to.String() + ", where " + p.turn.player() + "'s own " + p.At(n.to).Role().String() + " stands"
	case n.capture && p.At(n.to) == NoPiece && n.to != p.enPassant:
		return nothingToCapture(n.to)
	case candidates.Count() == 1:
		return p.describe(candidates.First()) + " cannot reach " + n.to.String()
	}
	return "no " + n.role.String() + " can reach " + n.to.String()
}

// missingPiece names the piece that n asks for: "rook on the a-file".
func missingPiece(n notation) string {
	name, first := n.role.String(), n.from.First()
	if n.role == NoRole {
		name = "piece"
	}
	switch n.from {
	case first.bit():
		return name + " on " + first.String()
	case first.File().squares():
		return name + " on the " + first.File().String() + "-file"
	case first.Rank().squares():
		return name + " on rank " + first.Rank().String()
	}
	return name
}

// whyNotFrom is whyNot for a piece that can reach the destination.
func (p *Position) whyNotFrom(from Square, n notation) string {
	m, role := p.moveFrom(from, n), p.At(from).Role()
	victim := n.to
	if m.IsEnPassant() {
		victim = m.enPassantVictim()
	}
	switch attackers := p.attackersAfter(from, n.to, victim); {
	case attackers != 0 && role == King:
		return "the king would be in check from " + p.describe(attackers.First())
	case attackers&p.checkers != 0:
		return "the king is in check from " + p.describe((attackers & p.checkers).First())
	case attackers != 0:
		return p.describe(from) + " is pinned by " + p.describe(attackers.First())
	case n.capture && !p.IsCapture(m):
		return nothingToCapture(n.to)
	case role == Pawn && backRanks.Has(n.to):
		return "a pawn cannot become a " + n.promotion.String()
	}
	return "only a pawn that reaches the last rank is promoted"
}

// whyNotCastle explains an illegal castling move. It takes NoMove where the right is gone.
func (p *Position) whyNotCastle(m Move) string {
	switch empty, _ := castlingPaths(m); {
	case m == NoMove:
		return p.turn.player() + " has lost the right to castle on that side"
	case p.InCheck():
		return "the king cannot castle out of check"
	case empty&p.Occupied() != 0:
		return "a piece stands in the way of castling"
	}
	return "the king cannot castle through or into check"
}

func nothingToCapture(s Square) string { return "there is nothing to capture on " + s.String() }

// describe names the piece on a square: "the knight on c3".
func (p *Position) describe(s Square) string {
	return "the " + p.At(s).Role().String() + " on " + s.String()
}
