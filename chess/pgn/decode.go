package pgn

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Decode returns the text of a file as UTF-8, with "\n" for every line ending
// and no byte-order mark. It reads UTF-8, UTF-16 and Windows-1252. A [Reader]
// does this by itself. Convert any other encoding first.
func Decode(data []byte) string {
	var e encoding
	text, _ := e.decode(string(data), true)
	return text
}

type encoding uint8

const (
	undecided encoding = iota
	eightBit           // UTF-8, or Windows-1252 on a line that is not, since files get joined
	utf16Little
	utf16Big
)

// decode is Decode for input that comes in blocks. Unless the block is the last,
// it may leave a tail, which must start the next.
func (e *encoding) decode(block string, last bool) (text, tail string) {
	if *e == undecided {
		*e, block = encodingOf(block)
	}
	if *e != eightBit {
		text, tail = decodeUTF16(block, *e == utf16Big, last)
		return unifyLineEndings(text), tail
	}
	if !last {
		end := safeCut(block)
		block, tail = block[:end], block[end:]
	}
	return decodeEightBit(unifyLineEndings(block)), tail
}

func unifyLineEndings(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// encodingOf tells the encoding from the first bytes, and drops a byte-order mark.
func encodingOf(b string) (encoding, string) {
	switch {
	case strings.HasPrefix(b, "\xff\xfe"):
		return utf16Little, b[2:]
	case strings.HasPrefix(b, "\xfe\xff"):
		return utf16Big, b[2:]
	case len(b) < 4:
	case b[0] != 0 && b[1] == 0 && b[2] != 0 && b[3] == 0:
		return utf16Little, b
	case b[0] == 0 && b[1] != 0 && b[2] == 0 && b[3] != 0:
		return utf16Big, b
	}
	return eightBit, strings.TrimPrefix(b, "\ufeff")
}

// windows1252 holds the characters from 0x80 to 0x9f. The others match Unicode.
var windows1252 = []rune("€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ")

func decodeEightBit(block string) string {
	if utf8.ValidString(block) {
		return block
	}
	var decoded []byte
	for line := range strings.Lines(block) {
		if utf8.ValidString(line) {
			decoded = append(decoded, line...)
			continue
		}
		for _, c := range []byte(line) {
			r := rune(c)
			if 0x80 <= c && c <= 0x9f {
				r = windows1252[c-0x80]
			}
			decoded = utf8.AppendRune(decoded, r)
		}
	}
	return string(decoded)
}

// safeCut returns where to end a block: after a line if one ends in its second
// half, and otherwise before its last character, which may be incomplete.
func safeCut(block string) int {
	end := strings.LastIndexByte(block, '\n') + 1
	if end > len(block)/2 {
		return end
	}
	end = len(block) - 1
	for end > len(block)-utf8.UTFMax && !utf8.RuneStart(block[end]) {
		end--
	}
	return end
}

func decodeUTF16(block string, bigEndian, last bool) (text, tail string) {
	units := make([]uint16, len(block)/2)
	for i := range units {
		low, high := block[2*i], block[2*i+1]
		if bigEndian {
			low, high = high, low
		}
		units[i] = uint16(high)<<8 | uint16(low)
	}
	// A carriage return or a high surrogate needs the unit after it.
	end := len(units) - 1
	if !last && (units[end] == '\r' || units[end]&0xfc00 == 0xd800) {
		units = units[:end]
	}
	return string(utf16.Decode(units)), block[2*len(units):]
}
