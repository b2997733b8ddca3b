package pgn

import (
	"strconv"
	"strings"
)

// How an address of Lichess's or Chess.com's analysis board brings in its moves.
const (
	lichessMoves  = "lichess.org/analysis/pgn/"
	chessComMoves = "chess.com/analysis?pgn="
)

// atAddress reports whether the current word is an address that holds a game.
func (s *splitter) atAddress() bool {
	word := s.token()
	return s.kind == wordToken && len(word) > len(chessComMoves) && (strings.Contains(word, lichessMoves) || strings.Contains(word, chessComMoves))
}

// addressGame reads a section that is such an address.
func (s *splitter) addressGame() {
	onLichess := strings.Contains(s.token(), lichessMoves)
	lead, space := chessComMoves, "+"
	if onLichess {
		lead, space = lichessMoves, "_"
	}
	_, moves, _ := strings.Cut(s.text[s.start:], lead)
	s.end = len(s.text) - len(moves)
	if end := strings.IndexAny(moves, " \t\n\"<>]&"); end >= 0 {
		moves = moves[:end]
	}
	s.end += len(moves)
	if onLichess {
		moves, _, _ = strings.Cut(moves, "?color")
		moves, _, _ = strings.Cut(moves, "#") // The ply to show.
	}
	if strings.Count(moves, ")") > strings.Count(moves, "(") { // The address is in parentheses.
		moves = moves[:strings.LastIndexByte(moves, ')')]
	}
	s.section.address = Decode(unescapeAddress(strings.ReplaceAll(strings.ReplaceAll(moves, space, " "), "+", " ")))
	nested := strings.Contains(s.section.address, lichessMoves) || strings.Contains(s.section.address, chessComMoves)
	s.section.end, s.section.isGame = s.end, !nested && split(s.section.address, false, false).isGame
}

// unescapeAddress undoes percent-encoding. Package net/url is too large for the page.
func unescapeAddress(text string) (plain []byte) {
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '%' && i+2 < len(text) {
			if code, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				c, i = byte(code), i+2
			}
		}
		plain = append(plain, c)
	}
	return plain
}
