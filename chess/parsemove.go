package chess

import "errors"

// The ways in which the text of a move can fail. Test for them with [errors.Is].
var (
	// ErrMalformedMove is for text that is not a move in any position.
	ErrMalformedMove = errors.New("malformed move")
	// ErrIllegalMove is for a move that cannot be played in this position.
	ErrIllegalMove = errors.New("illegal move")
	// ErrAmbiguousMove is for text that fits more than one legal move.
	ErrAmbiguousMove = errors.New("ambiguous move")
	// ErrNoPromotion is the ErrAmbiguousMove that lacks only the piece to promote to.
	ErrNoPromotion error = &moveError{ErrAmbiguousMove, "no piece to promote to"}
)

// moveError is one of the errors above, with a message for the case at hand.
type moveError struct {
	kind    error
	message string
}

func (e *moveError) Error() string { return e.message }
func (e *moveError) Unwrap() error { return e.kind }

func malformed(text, advice string) error {
	return &moveError{ErrMalformedMove, "malformed move " + quote(text) + ": " + advice}
}

func illegal(text, why string) error {
	return &moveError{ErrIllegalMove, "illegal move " + quote(text) + ": " + why}
}

func ambiguous(kind error, text, why string) error {
	return &moveError{kind, "ambiguous move " + quote(text) + ": " + why}
}

// ParseMove finds the legal move that text describes. Besides SAN it reads long
// algebraic and UCI notation, needless disambiguation, "0-0", "e8Q", figurines,
// and piece letters in lower case. It ignores check marks, "e.p." and "!?". A
// capture need not be marked, but a move marked as one must capture.
//
// "--", "Z0" and "0000" give NullMove, unless the side to move is in check.
// Where passing is not allowed, the caller must refuse it.
func (p *Position) ParseMove(text string) (Move, error) {
	n, ok := parseNotation(text)
	if !ok {
		return NoMove, malformed(text, "write a move like e4, Nf3, O-O or e2e4")
	}
	return p.resolve(n, text)
}

// ParseUCI is like [Position.ParseMove], but reads only UCI notation. It takes
// castling in either style, "e1g1" or "e1h1".
func (p *Position) ParseUCI(text string) (Move, error) {
	n, ok := parseNotation(text)
	if !ok || !isUCI(text) {
		return NoMove, malformed(text, "write a UCI move like e2e4 or e7e8q")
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
			return NoMove, illegal(text, p.turn.player()+" is in check and cannot pass")
		}
		return NullMove, nil
	}
	if m := p.castlingMeant(n); m != NoMove || n.form != ordinary {
		if !p.IsLegal(m) {
			return NoMove, illegal(text, p.whyNotCastle(m))
		}
		return m, nil
	}

	origins := p.legalOrigins(n)
	if n.orBishop {
		// "bxc3" is the standard way to write the pawn's capture, so the pawn has first claim.
		switch bishop := n.asBishop(); {
		case origins == 0 && (p.legalOrigins(bishop) != 0 || p.candidates(n) == 0 && !n.capture):
			n, origins = bishop, p.legalOrigins(bishop)
		case !n.capture || text[0] == 'B':
			origins |= p.legalOrigins(bishop)
		}
	}
	switch {
	case origins == 0:
		return NoMove, illegal(text, p.whyNot(n))
	case origins.several():
		return NoMove, ambiguous(ErrAmbiguousMove, text, "it could be "+p.alternatives(n, origins))
	}
	m := p.moveFrom(origins.First(), n)
	if m.Promotion() != n.promotion {
		return NoMove, ambiguous(ErrNoPromotion, text, "say which piece the pawn becomes, as in "+p.SAN(m))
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

// alternatives lists the moves from several origins: "Nbd2 or Nfd2".
func (p *Position) alternatives(n notation, origins Bitboard) (list string) {
	for from := range origins.All() {
		if list != "" {
			list += " or "
		}
		list += p.SAN(p.moveFrom(from, n))
	}
	return list
}
