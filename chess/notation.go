package chess

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// notation is what the text of a move says, before it is matched to a position.
type notation struct {
	form      form
	role      Role     // NoRole when only coordinates are given
	from      Bitboard // the origins that the text allows
	to        Square
	promotion Role
	capture   bool
	orBishop  bool // the leading b, read as a pawn's file, could be a bishop
	capital   capital
}

// capital says whether a leading capital, read as a file, could be a piece in another language.
type capital uint8

const (
	noDoubt     capital = iota
	likelyFile          // "DXE5", "D2d4"
	likelyPiece         // "Dxe5"
)

type form uint8

const (
	ordinary form = iota
	castleKingside
	castleQueenside
	pass
)

// maxMoveText is longer than any way of writing a move.
const maxMoveText = 32

// parseNotation reads a move in any of the algebraic notations.
func parseNotation(text string) (n notation, ok bool) {
	if text = strings.TrimSpace(text); len(text) > maxMoveText {
		return n, false
	}
	var buffer [maxMoveText]byte
	t := trimMarks(appendPlain(buffer[:0], text))
	if n.form = formOf(t); n.form != ordinary {
		return n, true
	}

	// The destination is the one part that is always there, so work back from it.
	t, n.promotion = cutPromotion(t)
	end := len(t) - 2
	if end < 0 || !isFile(t[end]|lowerCase) || !isRank(t[end+1]) {
		return n, false
	}
	n.to = NewSquare(File(t[end]|lowerCase-'a'), Rank(t[end+1]-'1'))
	allCapitals := t[end]&lowerCase == 0
	if t = t[:end]; end > 0 {
		n.capture = t[end-1]|lowerCase == 'x' || t[end-1] == ':'
		if n.capture || t[end-1] == '-' {
			if t = t[:end-1]; len(t) == 0 {
				return n, false
			}
		}
	}
	ok = n.parseOrigin(t, allCapitals)
	return n, ok
}

// parseOrigin reads what comes before the destination: a piece, a file and a rank, each optional.
func (n *notation) parseOrigin(t []byte, allCapitals bool) bool {
	n.from = allSquares
	if len(t) > 0 {
		if c := t[0]; 'A' <= c && c <= 'H' && c != 'B' && c != 'E' {
			n.capital = likelyPiece
			if allCapitals || len(t) > 1 && isRank(t[1]) {
				n.capital = likelyFile
			}
		}
		// A small b is a file first, unless another file follows it. So is a
		// capital B, in text where case tells nothing.
		fileB := (t[0] == 'b' || t[0] == 'B' && allCapitals) && (len(t) == 1 || isRank(t[1]))
		n.orBishop = fileB && len(t) == 1
		if !fileB && roleOf(t[0]) != NoRole {
			n.role, t = roleOf(t[0]), t[1:]
		}
	}
	hasFile := len(t) > 0 && isFile(t[0]|lowerCase)
	if hasFile {
		n.from, t = File(t[0]|lowerCase-'a').squares(), t[1:]
	}
	hasRank := len(t) > 0 && isRank(t[0])
	if hasRank {
		n.from, t = n.from&Rank(t[0]-'1').squares(), t[1:]
	}
	switch {
	case len(t) > 0, n.role == NoRole && hasRank && !hasFile:
		return false
	case n.orBishop && (n.to.File() == 1 || n.to.File() > 2): // Out of the b-pawn's reach.
		*n = n.asBishop()
	case n.role == NoRole && !hasRank:
		n.role = Pawn
	}
	if n.role == Pawn && !hasFile && !n.capture {
		n.from &= n.to.File().squares()
	}
	return true
}

func (n notation) asBishop() notation {
	n.role, n.from, n.orBishop = Bishop, allSquares, false
	return n
}

// appendPlain appends text in ASCII: figurines become letters, typographic signs
// and Cyrillic lookalikes their plain kin, and spaces go. Any other character becomes one that no move has.
func appendPlain(dst []byte, text string) []byte {
	for _, r := range text {
		switch {
		case ' ' < r && r < utf8.RuneSelf:
			dst = append(dst, byte(r))
		case '♔' <= r && r <= '♟':
			dst = append(dst, "KQRBNP"[(r-'♔')%6])
		case '‐' <= r && r <= '―', r == '−':
			dst = append(dst, '-')
		case strings.ContainsRune("асехоОВ", r): // Not К or С, which are pieces in Russian.
			dst = append(dst, byte(foldCyrillic(r)))
		case r == '×':
			dst = append(dst, 'x')
		case r == '†', r == '‡', r == '‼', '⁇' <= r && r <= '⁉':
			dst = append(dst, '+')
		case unicode.IsSpace(r), r == '\ufe0e', r == '\ufe0f': // The last two choose text or emoji style.
		default:
			dst = append(dst, 0)
		}
	}
	return dst
}

// trimMarks drops what follows a move without changing it: check, mate, praise and "e.p.".
func trimMarks(t []byte) []byte {
	for len(t) > 0 {
		switch t[len(t)-1] {
		case '+', '#', '!', '?':
			t = t[:len(t)-1]
			continue
		case 'x': // Mate, in Russian and German books.
			if len(t) > len("e4x") && isRank(t[len(t)-2]) {
				return t[:len(t)-1]
			}
		case '.', 'p':
			if rest, ok := cutEnPassantMark(t); ok {
				t = rest
				continue
			}
		}
		break
	}
	return t
}

func cutEnPassantMark(t []byte) ([]byte, bool) {
	for _, mark := range [...]string{"e.p.", "e.p", "ep.", "ep"} {
		if start := len(t) - len(mark); start > 0 && string(t[start:]) == mark {
			return t[:start], true
		}
	}
	return t, false
}

func formOf(t []byte) form {
	switch string(t) {
	case "O-O", "0-0", "o-o", "OO", "oo", "00":
		return castleKingside
	case "O-O-O", "0-0-0", "o-o-o", "OOO", "ooo", "000":
		return castleQueenside
	case "--", "Z0", "0000":
		return pass
	}
	return ordinary
}

// cutPromotion takes a promotion off the end: "=Q", "Q", "q", "/Q" or "(Q)".
func cutPromotion(t []byte) ([]byte, Role) {
	end := len(t) - 1
	switch {
	case end < 2:
		return t, NoRole
	case t[end] == ')' && t[end-2] == '(' && roleOf(t[end-1]) != NoRole:
		return t[:end-2], roleOf(t[end-1])
	case roleOf(t[end]) == NoRole:
		return t, NoRole
	case t[end-1] == '=' || t[end-1] == '/':
		return t[:end-1], roleOf(t[end])
	}
	return t[:end], roleOf(t[end])
}
