package chess

// SAN returns a legal move in Standard Algebraic Notation, such as "Nbd7" or
// "exd8=Q+". NullMove is "--".
func (p *Position) SAN(m Move) string {
	if m == NullMove {
		return "--"
	}
	san := make([]byte, 0, 8)
	switch {
	case !m.IsCastling():
		san = p.appendOrigin(san, m)
		if p.IsCapture(m) {
			san = append(san, 'x')
		}
		san = append(san, m.To().String()...)
		r := m.Promotion()
		if r != NoRole {
			san = append(san, '=', r.Letter())
		}
	case m.To() > m.From():
		san = append(san, "O-O"...)
	default:
		san = append(san, "O-O-O"...)
	}
	next := p.After(m)
	if next.IsCheckmate() {
		san = append(san, '#')
	} else if next.InCheck() {
		san = append(san, '+')
	}
	return string(san)
}

// appendOrigin says which piece moves, in as few characters as leave no doubt.
func (p *Position) appendOrigin(san []byte, m Move) []byte {
	from, to := m.From(), m.To()
	piece, name := p.At(from), from.String()
	if piece.Role() == Pawn {
		if p.IsCapture(m) {
			return append(san, name[0])
		}
		return san
	}
	var rivals Bitboard
	for rival := range (Attacks(piece, to, p.Occupied()) & p.Pieces(p.turn, piece.Role()) &^ from.bit()).All() {
		if p.IsLegal(newMove(rival, to)) {
			rivals |= rival.bit()
		}
	}
	san = append(san, piece.Role().Letter())
	switch {
	case rivals == 0:
		return san
	case rivals&from.File().squares() == 0:
		return append(san, name[0])
	case rivals&from.Rank().squares() == 0:
		return append(san, name[1])
	}
	return append(san, name...)
}

// UCI returns a move as the Universal Chess Interface writes it, such as "e7e8q".
// Castling is "e1g1" in chess and "e1h1", the king taking its rook, in Chess960.
func (p *Position) UCI(m Move) string {
	if m.IsCastling() && !p.chess960 {
		kingTo, _ := m.CastlingSquares()
		m = newMove(m.From(), kingTo)
	}
	return m.String()
}
