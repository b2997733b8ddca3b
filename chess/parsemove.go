package chess

import "slices"

// ParseMove finds the legal move that text describes. Besides SAN it reads long
// algebraic and UCI notation, needless disambiguation, "0-0", "e8Q", figurines,
// and piece letters in lower case. It ignores check marks, "e.p." and "!?". A
// capture need not be marked, but a move marked as one must capture.
//
// Piece letters are English. Text that could name a piece in another language,
// as "Dxe5" does, is never taken for a pawn's move.
//
// "--", "Z0" and "0000" give NullMove, unless the side to move is in check.
// Where passing is not allowed, the caller must refuse it. The error is
// always a [*MoveError].
func (p *Position) ParseMove(text string) (Move, error) {
	n, ok := parseNotation(text)
	if ok && n.capital == noDoubt {
		return p.resolve(n, text)
	}
	e := p.refuse(text, NotAMove)
	var meant []Move
	for a := Russian; a >= English && len(text) <= maxMoveText; a-- {
		if reading, ok := a.parseNotation(text); ok {
			e.Refusal = ForeignLetter
			if m, err := p.resolve(reading, text); err == nil && !slices.Contains(meant, m) {
				meant, e.Candidates = append(meant, m), append(e.Candidates, p.SAN(m))
			}
		}
	}
	if ok && n.capital == likelyFile {
		if m, err := p.resolve(n, text); len(meant) == 0 || len(meant) == 1 && meant[0] == m {
			return m, err
		}
	}
	return NoMove, e
}

// ParseMoveIn is like [Position.ParseMove], for text whose alphabet is known.
func (p *Position) ParseMoveIn(a Alphabet, text string) (Move, error) {
	if n, ok := a.parseNotation(text); ok && n.capital != likelyPiece {
		return p.resolve(n, text)
	}
	return NoMove, p.refuse(text, NotAMove)
}

// ParseUCI is like [Position.ParseMove], but reads only UCI notation. It takes
// castling in either style, "e1g1" or "e1h1".
func (p *Position) ParseUCI(text string) (Move, error) {
	n, ok := parseNotation(text)
	if !ok || !isUCI(text) {
		return NoMove, p.refuse(text, NotAUCIMove)
	}
	return p.resolve(n, text)
}

func isUCI(text string) bool {
	if len(text) == 5 && roleOf(text[4]) != NoRole {
		text = text[:4]
	}
	return text == "0000" || len(text) == 4 && isFile(text[0]) && isRank(text[1]) && isFile(text[2]) && isRank(text[3])
}

func (p *Position) resolve(n notation, text string) (Move, error) {
	if n.form == pass {
		if p.InCheck() {
			return NoMove, p.refuse(text, PassInCheck)
		}
		return NullMove, nil
	}
	if m := p.castlingMeant(n); m != NoMove || n.form != ordinary {
		if !p.IsLegal(m) {
			return NoMove, p.refuse(text, p.whyNotCastle(m))
		}
		return m, nil
	}

	origins := p.legalOrigins(n)
	if n.orBishop {
		// "bxc3" is the standard way to write the pawn's capture, so the pawn has first claim.
		bishop := n.asBishop()
		switch {
		case origins == 0 && (p.legalOrigins(bishop) != 0 || p.candidates(n) == 0 && !n.capture):
			n, origins = bishop, p.legalOrigins(bishop)
		case !n.capture || text[0] == 'B':
			origins |= p.legalOrigins(bishop)
		}
	}
	switch {
	case origins == 0:
		return NoMove, p.whyNot(n, text)
	case origins.several():
		e := p.refuse(text, SeveralMovesFit)
		for from := range origins.All() {
			e.Candidates = append(e.Candidates, p.SAN(p.moveFrom(from, n)))
		}
		return NoMove, e
	}
	m := p.moveFrom(origins.First(), n)
	if m.Promotion() != n.promotion {
		e := p.refuseMove(text, PromotionMissing, m)
		e.Candidates = []string{p.SAN(m)}
		return NoMove, e
	}
	return m, nil
}

// castlingMeant returns the castling move, legal or not, that n stands for, or
// NoMove if it stands for none that the side to move has the right to.
func (p *Position) castlingMeant(n notation) Move {
	king := p.King(p.turn)
	byCoordinates := n.role == NoRole && n.from == king.bit() && n.promotion == NoRole && !n.capture
	if n.form == ordinary && !byCoordinates {
		return NoMove
	}
	for rook := range (p.castling & p.us()).All() {
		m := newMove(king, rook) | castlingKind
		kingTo, _ := m.CastlingSquares()
		if n.form == ordinary {
			// A single step is always the king's own move.
			if n.to == rook || n.to == kingTo && kingTo != king && !KingAttacks(king).Has(kingTo) {
				return m
			}
		} else if (n.form == castleKingside) == (rook > king) {
			return m
		}
	}
	return NoMove
}

// candidates returns the pieces that n could be speaking of.
func (p *Position) candidates(n notation) Bitboard {
	if n.role == NoRole {
		return p.us() & n.from
	}
	return p.Pieces(p.turn, n.role) & n.from
}

// legalOrigins returns the squares from which a legal move fits n.
func (p *Position) legalOrigins(n notation) (origins Bitboard) {
	for from := range p.candidates(n).All() {
		if m := p.moveFrom(from, n); p.IsLegal(m) && (!n.capture || p.IsCapture(m)) {
			origins |= from.bit()
		}
	}
	return origins
}

// moveFrom returns the move, legal or not, that n describes for the piece on
// from. A missing promotion is taken for a queen, so that the rest can be judged.
func (p *Position) moveFrom(from Square, n notation) Move {
	m := newMove(from, n.to)
	switch pawn := p.At(from).Role() == Pawn; {
	case n.promotion != NoRole:
		return m.promotingTo(n.promotion)
	case pawn && backRanks.Has(n.to):
		return m.promotingTo(Queen)
	case pawn && n.to == p.enPassant:
		return m | enPassantKind
	}
	return m
}
