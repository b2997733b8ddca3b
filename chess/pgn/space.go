package pgn

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// skipSpace passes over white space, escaped lines, a mail's quoting, and
// punctuation that means nothing between moves.
func (l *lexer) skipSpace() {
	text, i := l.text, l.end
	l.newlines, l.startsLine = 0, i == 0 && !l.midLine
scan:
	for ; i < len(text); i++ {
		c := text[i]
		switch {
		case c == '\n':
			l.newlines++
			l.startsLine, l.quoted = true, false
		case classes[c] == blank, c == '.':
		case classes[c] == inWord, c == '{':
			break scan
		default:
			length := l.punctuation(i)
			if length == 0 {
				break scan
			}
			i += length - 1
		}
	}
	l.start, l.end = i, i
}

// punctuation returns how many bytes at i are to be passed over, for the marks
// that mean something in one place and nothing in another.
func (l *lexer) punctuation(i int) int {
	rest, idle := l.text[i:], false
	switch rest[0] {
	case '>':
		idle = l.startsLine
		l.quoted = l.quoted || idle
	case '%':
		if l.startsLine {
			return lineLength(rest)
		}
	case ')': // As in "1)". In "(5)" it closes a variation, unless the game is numbered so.
		idle = l.followsNumber(i) && (l.parenthetic || l.start == 0 || l.text[l.start-1] != '(')
		l.parenthetic = l.parenthetic || idle
	case '-', ':', '\\':
		idle = l.followsNumber(i) && marksNumber(rest)
	case '*': // Markdown's bold type, or an item of its lists.
		stars := len(rest) - len(strings.TrimLeft(rest, "*"))
		if stars > 1 || l.startsLine && len(rest) > 2 && rest[1] == ' ' && isDigit(rest[2]) {
			return stars
		}
	case '[': // A program's list of moves.
		idle = strings.HasPrefix(rest, `["`) || strings.HasPrefix(rest, "['")
	case ';':
		idle = i == l.end && l.kind == wordToken && l.partsMoves(rest[1:])
		l.semicolons = l.semicolons || idle
	default:
		return wideSpace(rest)
	}
	if idle {
		return 1
	}
	return 0
}

// followsNumber reports whether i is right after the number just read, or after its dot.
func (l *lexer) followsNumber(i int) bool {
	return l.kind == numberToken && l.start < l.end && (i == l.end || i == l.end+1 && l.text[l.end] == '.')
}

// marksNumber reports whether text starts with what some write for a move
// number's dot, as in "1- e4", "1: e4" and Markdown's "1\. e4".
func marksNumber(text string) bool {
	if text == "" || text[0] != '-' && text[0] != ':' {
		return strings.HasPrefix(text, `\.`)
	}
	move := strings.TrimPrefix(text[1:], " ")
	return move != "" && (isLetter(move[0]) || move[0] >= utf8.RuneSelf || strings.HasPrefix(move, "0-0"))
}

// partsMoves reports whether a semicolon before text is that of "1. e4, e5; 2. Nf3, Nc6;".
// In PGN it starts a comment, so it takes a second one on the line to be convinced.
func (l *lexer) partsMoves(text string) bool {
	text = text[:min(len(text), lookAhead/2)]
	pair, _, closed := strings.Cut(text[:lineLength(text)], ";")
	ahead := lexer{text: pair}
	if l.semicolons {
		return ahead.next() != wordToken
	}
	return closed && ahead.next() == numberToken && ahead.nextIsMove() && ahead.nextIsMove() && ahead.next() == endToken
}

// wideSpace returns the length of the space, ellipsis, quotation mark or bare
// HTML tag that starts text and takes more than a byte, or 0.
func wideSpace(text string) int {
	if text[0] == '<' {
		name, rest := cutAlphanumeric(strings.TrimPrefix(text[1:min(len(text), len("</blockquote>"))], "/"))
		if name == "" || looksLikeMove(name) || !strings.HasPrefix(strings.TrimLeft(rest, " /"), ">") {
			return 0
		}
		return strings.IndexByte(text, '>') + 1
	}
	r, size := utf8.DecodeRuneInString(text)
	if size > 1 && (unicode.IsSpace(r) || strings.ContainsRune("\ufeff\u200b…“”‘’«»", r)) {
		return size
	}
	return 0
}
