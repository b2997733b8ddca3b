package chess

import (
	"strconv"
	"strings"
	"unicode"
)

// maxFENText leaves room for any amount of spacing that a person could mean.
const maxFENText = 4096

// ParseFEN reads a FEN as [ParseSetup] does, and validates it as [Setup.Position] does.
func ParseFEN(fen string) (Position, error) {
	s, err := ParseSetup(fen)
	if err != nil {
		return Position{}, err
	}
	return s.Position()
}

// MustParseFEN is [ParseFEN] for a FEN that is known to be good. It panics on error.
func MustParseFEN(fen string) Position {
	p, err := ParseFEN(fen)
	if err != nil {
		panic(err)
	}
	return p
}

// ParseSetup reads a FEN, X-FEN or Shredder-FEN without asking whether the
// position is legal. The two counters may be missing, fields may be parted by
// any spaces or underscores, and the whole may stand in quotes.
//
// The setup is marked Chess960 when its castling rights make sense only there.
// A caller who knows that the game is Chess960 should set the field itself.
func ParseSetup(fen string) (Setup, error) {
	if len(fen) > maxFENText {
		return Setup{}, &SetupError{Flaw: OverlongFEN}
	}
	var fields [6]string
	count := 0
	for field := range strings.FieldsFuncSeq(strings.TrimFunc(fen, isFENWrapping), isFENSeparator) {
		if count == len(fields) {
			return Setup{}, &SetupError{Flaw: ExtraField, Text: field}
		}
		fields[count] = field
		count++
	}
	if count == 0 {
		return Setup{}, &SetupError{Flaw: EmptyFEN}
	}
	s := Setup{EnPassant: NoSquare, FullMove: 1}
	if err := s.parseBoard(fields[0]); err != nil {
		return Setup{}, err
	}
	for i, field := range fenFields[:max(count, 4)-1] {
		text := fields[i+1]
		if text == "" {
			return Setup{}, &SetupError{Flaw: MissingField, Text: field.name}
		}
		if !field.parse(&s, text) {
			return Setup{}, &SetupError{Flaw: field.flaw, Text: text}
		}
	}
	return s, nil
}

func isFENSeparator(r rune) bool { return r == '_' || unicode.IsSpace(r) }

func isFENWrapping(r rune) bool {
	return isFENSeparator(r) || strings.ContainsRune("\"'`“”‘’„«»\ufeff\u200b", r)
}

// fenFields lists the fields that follow the board.
var fenFields = [...]struct {
	name  string
	flaw  Flaw
	parse func(s *Setup, text string) (ok bool)
}{
	{"side to move", BadTurn, (*Setup).parseTurn},
	{"castling", BadCastling, (*Setup).parseCastling},
	{"en passant", BadEnPassant, (*Setup).parseEnPassant},
	{"half-move clock", BadHalfMoves, func(s *Setup, text string) bool { return parseCounter(&s.HalfMoves, text) }},
	{"move number", BadFullMove, func(s *Setup, text string) bool { return parseCounter(&s.FullMove, text) }},
}

func (s *Setup) parseBoard(text string) error {
	if ranks := strings.Count(text, "/") + 1; ranks != 8 {
		return &SetupError{Flaw: RankCount, Count: ranks}
	}
	rank := Rank(8)
	for row := range strings.SplitSeq(text, "/") {
		rank--
		width := 0
		for _, c := range row {
			switch {
			case width > 8:
				return &SetupError{Flaw: OverlongRank, Rank: rank}
			case '1' <= c && c <= '9':
				width += int(c - '0')
			case c > unicode.MaxASCII || roleOf(byte(c)) == NoRole:
				return &SetupError{Flaw: NotAPiece, Rank: rank, Text: string(c)}
			default:
				s.Board[NewSquare(File(width&7), rank)] = NewPiece(colorOf(byte(c)), roleOf(byte(c)))
				width++
			}
		}
		if width != 8 {
			return &SetupError{Flaw: RankWidth, Rank: rank, Count: width}
		}
	}
	return nil
}

// colorOf returns the side that a FEN letter belongs to.
func colorOf(letter byte) Color {
	if letter&lowerCase != 0 {
		return Black
	}
	return White
}

func (s *Setup) parseTurn(text string) bool {
	switch text {
	case "w", "W":
		s.Turn = White
	case "b", "B":
		s.Turn = Black
	default:
		return false
	}
	return true
}

// isDash reports whether a field is empty. Word processors lengthen the hyphen.
func isDash(text string) bool { return text == "-" || text == "–" || text == "—" }

func (s *Setup) parseEnPassant(text string) bool {
	if isDash(text) {
		return true
	}
	var err error
	s.EnPassant, err = ParseSquare(text)
	return err == nil
}

func parseCounter(counter *int, text string) bool {
	n, err := strconv.ParseUint(text, 10, 32)
	*counter = int(n)
	return err == nil && n <= maxCounter
}

// FEN returns the position in Forsyth-Edwards Notation, or X-FEN for Chess960.
// It names an en passant square only when that capture is legal.
func (p *Position) FEN() string { return p.Setup().FEN() }

// FEN returns the setup in Forsyth-Edwards Notation, or X-FEN for Chess960.
func (s Setup) FEN() string { return s.format(s.Chess960 && !s.castlingFitsOneStart()) }

// ShredderFEN is like FEN, but always names a castling right by its rook's file.
func (s Setup) ShredderFEN() string { return s.format(true) }

func (s *Setup) format(castlingByFile bool) string {
	fen := make([]byte, 0, 96)
	for sq := range Squares(White) {
		if sq.File() == 0 && sq != A8 {
			fen = append(fen, '/')
		}
		switch last := len(fen) - 1; {
		case s.Board[sq] != NoPiece:
			fen = append(fen, s.Board[sq].Letter())
		case last >= 0 && isRank(fen[last]):
			fen[last]++
		default:
			fen = append(fen, '1')
		}
	}
	fen = append(fen, ' ', "wb"[s.Turn&1], ' ')
	fen = s.appendCastling(fen, castlingByFile)
	enPassant := s.EnPassant
	if enPassant == 0 {
		enPassant = NoSquare
	}
	return string(fen) + " " + enPassant.String() + " " + strconv.Itoa(s.HalfMoves) + " " + strconv.Itoa(max(s.FullMove, 1))
}
