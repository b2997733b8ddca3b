package chess

import (
	"strings"
	"unicode/utf8"
)

// Alphabet is the letters that a language gives to the pieces. The zero value is none.
type Alphabet int

// The alphabets, from English to Russian.
const (
	English Alphabet = iota + 1
	German
	Spanish
	French
	Italian
	Dutch
	Portuguese
	Polish
	Hungarian
	Russian
)

// alphabets spells king, queen, rook, bishop and knight as foldCyrillic leaves them.
var alphabets = [...]struct {
	name    string
	letters [5]string
}{
	{name: "none"},
	{"English", [5]string{"K", "Q", "R", "B", "N"}},
	{"German", [5]string{"K", "D", "T", "L", "S"}},
	{"Spanish", [5]string{"R", "D", "T", "A", "C"}},
	{"French", [5]string{"R", "D", "T", "F", "C"}},
	{"Italian", [5]string{"R", "D", "T", "A", "C"}},
	{"Dutch", [5]string{"K", "D", "T", "L", "P"}},
	{"Portuguese", [5]string{"R", "D", "T", "B", "C"}},
	{"Polish", [5]string{"K", "H", "W", "G", "S"}},
	{"Hungarian", [5]string{"K", "V", "B", "F", "H"}},
	{"Russian", [5]string{"Kp", "Ф", "Л", "C", "K"}},
}

// String returns the language's name in English.
func (a Alphabet) String() string { return alphabets[min(max(a, 0), Russian)].name }

// cutPiece takes one of the alphabet's letters off the front of text, and gives the English one.
func (a Alphabet) cutPiece(text string) (english, rest string) {
	const inEnglish = "KQRBN"
	for i, letter := range &alphabets[min(max(a, 0), Russian)].letters {
		// A small letter will do, unless it names a file.
		if letter != "" && len(text) >= len(letter) && strings.EqualFold(text[:len(letter)], letter) && !isFile(text[0]) {
			return inEnglish[i : i+1], text[len(letter):]
		}
	}
	return "", text
}

// parseNotation reads a move whose pieces have this alphabet's letters, and no other's.
func (a Alphabet) parseNotation(text string) (n notation, ok bool) {
	text = strings.Map(foldCyrillic, strings.TrimSpace(text))
	first, last := strings.IndexAny(text, "12345678"), strings.LastIndexAny(text, "12345678")
	if a == English || first < 0 {
		return parseNotation(text)
	}
	piece, move := "", text[:last+1]
	if last > 1 { // In "D4" the letter is a file.
		piece, move = a.cutPiece(move)
	}
	if piece == "" && roleOf(move[0]) != NoRole && move[0] != 'b' && last > 1 {
		return n, false
	}
	marks := strings.TrimLeft(text[last+1:], "=/(")
	promotion, rest := a.cutPiece(marks)
	if promotion == "" && marks != "" && 'A' <= marks[0] && marks[0] <= 'Z' {
		return n, false
	}
	return parseNotation(piece + move + text[last+1:len(text)-len(marks)] + promotion + rest)
}

// foldCyrillic returns the Latin letter that a Cyrillic one looks like. Someone
// who types a move on two keyboards mixes them without seeing it.
func foldCyrillic(r rune) rune {
	const cyrillic, latin = "асехоАВСЕХОКРкр", "acexoABCEXOKPkp"
	if r < utf8.RuneSelf {
		return r
	}
	if i := strings.IndexRune(cyrillic, r); i >= 0 {
		return rune(latin[i/utf8.RuneLen('а')])
	}
	return r
}
