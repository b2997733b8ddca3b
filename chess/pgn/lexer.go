package pgn

import (
	"strings"
	"unicode/utf8"

	"github.com/tabiya/tabiya/chess"
)

type tokenKind uint8

const (
	endToken      tokenKind = iota
	tagToken                // [Name "value"]
	commentToken            // {…} or ;…
	unclosedToken           // a { with no }
	openToken               // (
	closeToken              // )
	numberToken             // 12. or 12... or 12)
	resultToken             // 1-0
	wordToken               // a move, a glyph, or something that is neither
)

// lexer cuts text into tokens. After next, its fields describe the one just read.
type lexer struct {
	text        string
	start, end  int
	kind        tokenKind
	tag         chess.Tag // the last that was read
	newlines    int       // between this token and the one before
	startsLine  bool      // whether nothing but space comes before it on its line
	quoted      bool      // whether its line starts with ">"
	midLine     bool      // whether text begins in the middle of a line
	parenthetic bool      // whether moves have been numbered as in "1)"
	semicolons  bool      // whether moves have been parted by semicolons
	beforeGame  bool      // whether no game has begun, so that a brace may be only prose
	// guessed says that a comment's end was judged by text that may yet go on.
	guessed bool
}

func (l *lexer) token() string { return l.text[l.start:l.end] }

// next reads a token and returns its kind.
func (l *lexer) next() tokenKind {
	l.skipSpace()
	if l.start == len(l.text) {
		l.kind = endToken
		return l.kind
	}
	rest, length := l.text[l.start:], 1
	c := rest[0]
	switch {
	case 'a' <= c && c <= 'z', 'A' <= c && c <= 'Z': // Most tokens are moves.
		l.kind, length = wordToken, moveLength(rest)
	case c == '{' && l.beforeGame && !l.closes(rest):
		l.kind = wordToken
	case c == '{':
		l.kind, length = l.comment(rest)
	case c == ';':
		l.kind, length = commentToken, lineLength(rest)
	case c == '[' && startsTag(rest, l.kind == tagToken):
		l.kind = tagToken
		l.tag.Name, l.tag.Value, length = cutTag(rest)
	case (c == '(' || c == '[') && bracketedResult(rest) > 0:
		l.kind, length = resultToken, bracketedResult(rest)
	case c == '(':
		l.kind = openToken
	case c == ')':
		l.kind = closeToken
	case c == '*':
		l.kind = resultToken
	default:
		l.kind, length = numberOrWord(rest)
	}
	l.end = l.start + length
	return l.kind
}

func lineLength(text string) int {
	if i := strings.IndexByte(text, '\n'); i >= 0 {
		return i
	}
	return len(text)
}

// class is what a byte is to the lexer.
type class uint8

const (
	inWord    class = iota
	doubtful        // goes on a word, but may be passed over before one
	delimiter       // ends a word
	blank           // ends a word, and is passed over
)

var classes = func() (table [256]class) {
	for c := range table {
		switch {
		case c <= ' ' || strings.IndexByte(",}]`\"'|", byte(c)) >= 0:
			table[c] = blank
		case strings.IndexByte("{()[;$*", byte(c)) >= 0:
			table[c] = delimiter
		case c >= utf8.RuneSelf || strings.IndexByte(`<>%-:\`, byte(c)) >= 0:
			table[c] = doubtful
		}
	}
	return table
}()

func wordLength(text string) int {
	for i := 1; i < len(text); i++ {
		c := text[i]
		switch {
		case classes[c] == inWord:
		case classes[c] == doubtful:
			if c != '-' && wideSpace(text[i:]) > 0 {
				return i
			}
		case c == '(' && i+2 < len(text) && text[i+2] == ')' && (text[i-1] == '8' || text[i-1] == '1') && strings.IndexByte("QRBNDTLSACFPHWGV", text[i+1]) >= 0:
			i += 2 // An old way to write a promotion: e8(Q).
		default:
			return i
		}
	}
	return len(text)
}

// moveLength is wordLength, less a result or the next number that is joined to the move.
func moveLength(text string) int {
	const near = 2 * longestMove // A whole game may be one word, and must not be measured at each move.
	length := wordLength(text[:min(len(text), near)])
	for i := 2; i < min(length-1, longestMove); i++ {
		if !isDigit(text[i]) && text[i] != "½"[0] {
			continue
		}
		if _, result := cutResult(text[i:]); i+result >= length-1 && result > 0 {
			return i
		}
		endsMove := strings.IndexByte("12345678O+", text[i-1]) >= 0 && looksLikeMove(text[:i])
		if endsMove && strings.HasPrefix(strings.TrimLeft(text[i:length], "0123456789"), ".") {
			return i
		}
	}
	if length == near {
		return wordLength(text)
	}
	return length
}

// numberOrWord reads a token that may start with digits: a move number, with or
// without a move joined to it, a result, or castling written with zeros.
func numberOrWord(text string) (tokenKind, int) {
	digits := 0
	for digits < len(text) && isDigit(text[digits]) {
		digits++
	}
	isNumber := digits > 0 && text[0] != '0'
	if isNumber && digits < len(text) && (text[digits] == '.' || isLetter(text[digits])) {
		return numberToken, digits
	}
	if _, length := cutResult(text); length > 0 {
		return resultToken, length
	}
	if isNumber && marksNumber(text[digits:]) {
		return numberToken, digits
	}
	length := moveLength(text)
	if isNumber && length == digits {
		return numberToken, digits
	}
	return wordToken, length
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

func isAlphanumeric(c byte) bool { return isLetter(c) || isDigit(c) }

// comment reads a comment in braces. One that was never closed would swallow the
// games after it, so it is cut off before a line that starts with a tag, unless
// the next brace after that line closes it.
func (l *lexer) comment(text string) (tokenKind, int) {
	near := text[:min(len(text), lookAhead)]
	if end := strings.IndexByte(near, '}'); end > 0 && lineLength(near[:end]) == end { // Most are short.
		return commentToken, end + 1
	}
	firstTag := 0
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '}':
			return commentToken, i + 1
		case '{':
			if firstTag > 0 {
				return unclosedToken, firstTag
			}
		case '\n':
			if firstTag == 0 && i+1 < len(text) && text[i+1] == '[' && startsTag(text[i+1:], false) {
				firstTag = i
			}
		}
	}
	l.guessed = true
	if firstTag > 0 {
		return unclosedToken, firstTag
	}
	return unclosedToken, len(text)
}

// closes reports whether the brace that starts text is closed before another opens.
func (l *lexer) closes(text string) bool {
	next := strings.IndexAny(text[1:], "{}")
	l.guessed = l.guessed || next < 0
	return next >= 0 && text[1+next] == '}'
}

// commentText returns the current comment without its delimiters.
func (l *lexer) commentText() string {
	if l.text[l.start] == ';' {
		return l.text[l.start+1 : l.end]
	}
	return l.text[l.start+1 : l.end-1]
}
