package pgn

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endToken      tokenKind = iota
	tagToken                // [Name "value"]
	commentToken            // {…} or ;…
	unclosedToken           // a { with no }
	openToken               // (
	closeToken              // )
	numberToken             // 12. or 12...
	resultToken             // 1-0
	wordToken               // a move, a glyph, or something that is neither
)

// lexer cuts text into tokens. After next, its fields describe the one just read.
type lexer struct {
	text       string
	start, end int
	kind       tokenKind
	newlines   int  // between this token and the one before
	startsLine bool // whether nothing but space comes before it on its line
	midLine    bool // whether text begins in the middle of a line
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
	switch c := rest[0]; {
	case c > '[' && c != '{', 'A' <= c && c <= 'Z': // Most tokens are moves.
		l.kind, length = wordToken, wordLength(rest)
	case c == '{':
		l.kind, length = l.comment(rest)
	case c == ';':
		l.kind, length = commentToken, lineLength(rest)
	case c == '(':
		l.kind = openToken
	case c == ')':
		l.kind = closeToken
	case c == '*':
		l.kind = resultToken
	case c == '[' && startsTag(rest, l.kind == tagToken):
		l.kind = tagToken
		_, _, length = cutTag(rest)
	default:
		l.kind, length = numberOrWord(rest)
	}
	if c := rest[0]; c >= utf8.RuneSelf && isResult(rest[:length]) {
		l.kind = resultToken
	}
	l.end = l.start + length
	return l.kind
}

// skipSpace passes over white space, escaped lines, and punctuation that means
// nothing between moves: dots, commas and stray closing braces.
func (l *lexer) skipSpace() {
	text, i := l.text, l.end
	l.newlines, l.startsLine = 0, i == 0 && !l.midLine
	for i < len(text) {
		switch c := text[i]; {
		case c == '\n':
			l.newlines++
			l.startsLine = true
			i++
		case c <= ' ', c == '.', c == ',', c == '}':
			i++
		case c == '%' && l.startsLine:
			i += lineLength(text[i:])
		case c >= utf8.RuneSelf && wideSpace(text[i:]) > 0:
			i += wideSpace(text[i:])
		default:
			l.start, l.end = i, i
			return
		}
	}
	l.start, l.end = i, i
}

// wideSpace returns the length of the space or ellipsis beyond ASCII that starts text, or 0.
func wideSpace(text string) int {
	if r, size := utf8.DecodeRuneInString(text); unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' || r == '…' {
		return size
	}
	return 0
}

func lineLength(text string) int {
	if i := strings.IndexByte(text, '\n'); i >= 0 {
		return i
	}
	return len(text)
}

// endsWord marks the bytes that cannot continue a word.
var endsWord = func() (table [256]bool) {
	for c := range table {
		table[c] = c <= ' ' || strings.IndexByte("{}()[;,$*", byte(c)) >= 0
	}
	return table
}()

func wordLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch c := text[i]; {
		case c >= utf8.RuneSelf:
			if wideSpace(text[i:]) > 0 {
				return i
			}
		case !endsWord[c]:
		case c == '(' && i+2 < len(text) && text[i+2] == ')' && (text[i-1] == '8' || text[i-1] == '1') && strings.IndexByte("QRBN", text[i+1]) >= 0:
			i += 2 // An old way to write a promotion: e8(Q).
		default:
			return i
		}
	}
	return len(text)
}

// numberOrWord reads a token that may start with digits: a move number, with or
// without a move joined to it, a result, or castling written with zeros.
func numberOrWord(text string) (tokenKind, int) {
	digits := 0
	for digits < len(text) && isDigit(text[digits]) {
		digits++
	}
	if digits > 0 && text[0] != '0' && digits < len(text) && (text[digits] == '.' || isLetter(text[digits])) {
		return numberToken, digits
	}
	switch length := wordLength(text); {
	case length == digits && text[0] != '0':
		return numberToken, length
	case isResult(text[:length]):
		return resultToken, length
	default:
		return wordToken, length
	}
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

// comment reads a comment in braces. One that was never closed would swallow the
// games after it, so it is cut off before a line that starts with a tag, unless
// the next brace after that line closes it.
func (l *lexer) comment(text string) (tokenKind, int) {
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

// commentText returns the current comment without its delimiters.
func (l *lexer) commentText() string {
	if l.text[l.start] == ';' {
		return l.text[l.start+1 : l.end]
	}
	return l.text[l.start+1 : l.end-1]
}
