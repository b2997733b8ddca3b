package chess

// parseCastling reads castling rights in any of three styles: KQkq, Shredder's
// file letters, and X-FEN, where K and Q mean the outermost rook on that wing
// and a file letter any other.
func (s *Setup) parseCastling(text string) bool {
	if isDash(text) {
		return true
	}
	if len(text) > 4 {
		return false
	}
	byFile := false
	for _, letter := range []byte(text) {
		c := colorOf(letter)
		switch letter |= lowerCase; {
		case letter == 'k' || letter == 'q':
			s.Castling |= s.outermostRook(c, letter == 'k').bit()
		case isFile(letter):
			s.Castling |= File(letter-'a').squares() & c.backRank()
			byFile = true
		default:
			return false
		}
	}
	// Careless programs write KQkq whatever has moved. Those letters imply
	// Chess960 only if all of them fit one of its starting positions.
	s.Chess960 = s.backedCastling() != s.usableCastling() && (byFile || s.castlingFitsOneStart())
	return true
}

// outermostRook returns the square that K or Q stands for: that of the rook
// furthest from the king on that wing, or the corner if there is none.
func (s *Setup) outermostRook(c Color, kingside bool) Square {
	king, rooks := s.atHome(c, King).First(), s.atHome(c, Rook)
	switch {
	case kingside && king != NoSquare && rooks&above(king) != 0:
		return rooks.last()
	case kingside:
		return c.backRank().last()
	case king != NoSquare && rooks&below(king) != 0:
		return rooks.First()
	}
	return c.backRank().First()
}

// castlingFitsOneStart reports whether every castling right could be left over
// from the same Chess960 start, in which Black's pieces mirror White's.
func (s *Setup) castlingFitsOneStart() bool {
	if s.backedCastling() != s.Castling {
		return false
	}
	var kings Bitboard
	for c := range Black + 1 {
		if s.Castling&c.backRank() != 0 {
			kings |= s.atHome(c, King)
		}
	}
	kings, rooks := (kings|kings>>56)&rank1, (s.Castling|s.Castling>>56)&rank1
	king := kings.First()
	return !kings.several() && !(rooks & below(king)).several() && !(rooks & above(king)).several()
}

func (s *Setup) appendCastling(fen []byte, byFile bool) []byte {
	if s.Castling&backRanks == 0 {
		return append(fen, '-')
	}
	for c := range Black + 1 {
		for rooks := s.Castling & c.backRank(); rooks != 0; rooks &^= rooks.last().bit() {
			rook := rooks.last()
			letter := 'A' + byte(rook.File())
			switch {
			case byFile:
			case rook == s.outermostRook(c, true), !s.Chess960 && letter == 'H':
				letter = 'K'
			case rook == s.outermostRook(c, false), !s.Chess960 && letter == 'A':
				letter = 'Q'
			}
			fen = append(fen, letter|lowerCase*byte(c))
		}
	}
	return fen
}
