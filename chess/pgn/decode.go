package pgn

import (
	"bytes"
	"unicode/utf16"
	"unicode/utf8"
)

// Decode returns the text of a file as UTF-8, with "\n" for every line ending
// and no byte-order mark. It reads UTF-8, UTF-16 and Windows-1252. A [Reader]
// does this by itself.
func Decode(data []byte) string {
	var d decoder
	text, _ := d.decode(make([]byte, 0, len(data)), data, true)
	return string(text)
}

type encoding uint8

const (
	undecided encoding = iota
	eightBit           // UTF-8 or Windows-1252, decided line by line, since files get joined
	utf16Little
	utf16Big
)

// decoder is Decode for input that comes in blocks.
type decoder struct {
	encoding encoding
	afterCR  bool
}

// decode appends the text of block to dst. Unless the block is the last, it may
// leave a tail, which must start the next.
func (d *decoder) decode(dst, block []byte, last bool) (text, tail []byte) {
	if d.encoding == undecided {
		d.encoding, block = sniff(block)
	}
	start := len(dst)
	if d.encoding == eightBit {
		end := len(block)
		if !last {
			end = safeCut(block)
		}
		text, tail = appendEightBit(dst, block[:end]), block[end:]
	} else {
		text, tail = appendUTF16(dst, block, d.encoding == utf16Big, last)
	}
	return text[:start+d.unifyLineEndings(text[start:])], tail
}

// sniff tells the encoding from the first bytes, and drops a byte-order mark.
func sniff(b []byte) (encoding, []byte) {
	switch {
	case len(b) < 2:
	case b[0] == 0xff && b[1] == 0xfe:
		return utf16Little, b[2:]
	case b[0] == 0xfe && b[1] == 0xff:
		return utf16Big, b[2:]
	case len(b) < 4:
	case b[0] != 0 && b[1] == 0 && b[2] != 0 && b[3] == 0:
		return utf16Little, b
	case b[0] == 0 && b[1] != 0 && b[2] == 0 && b[3] != 0:
		return utf16Big, b
	}
	return eightBit, bytes.TrimPrefix(b, []byte("\ufeff"))
}

// safeCut returns where to end a block: after a line if one ends in its second
// half, and in any case not inside a character.
func safeCut(block []byte) int {
	for end := len(block); end > len(block)/2; end-- {
		if c := block[end-1]; c == '\n' || c == '\r' {
			return end
		}
	}
	for end := len(block) - 1; end > 0 && end >= len(block)-utf8.UTFMax; end-- {
		if utf8.RuneStart(block[end]) {
			return end
		}
	}
	return len(block)
}

// windows1252 holds the characters from 0x80 to 0x9f. The others match Unicode.
var windows1252 = []rune("€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ")

func appendEightBit(dst, block []byte) []byte {
	if utf8.Valid(block) {
		return append(dst, block...)
	}
	for len(block) > 0 {
		end := 1
		for end < len(block) && block[end-1] != '\n' && block[end-1] != '\r' {
			end++
		}
		dst, block = appendLine(dst, block[:end]), block[end:]
	}
	return dst
}

func appendLine(dst, line []byte) []byte {
	if utf8.Valid(line) {
		return append(dst, line...)
	}
	// Windows-1252 can look like UTF-8 by chance, as "ß“" does, and UTF-8 can
	// hold a stray byte. The majority decides.
	votes := 0
	for _, r := range string(line) {
		if r == utf8.RuneError {
			votes--
		} else if r >= utf8.RuneSelf {
			votes++
		}
	}
	for len(line) > 0 {
		r, size := utf8.DecodeRune(line)
		if size == 1 || votes <= 0 {
			if r, size = rune(line[0]), 1; 0x80 <= r && r <= 0x9f {
				r = windows1252[r-0x80]
			}
		}
		dst, line = utf8.AppendRune(dst, r), line[size:]
	}
	return dst
}

func appendUTF16(dst, block []byte, bigEndian, last bool) (text, tail []byte) {
	unit := func(b []byte) rune {
		if bigEndian {
			return rune(b[0])<<8 | rune(b[1])
		}
		return rune(b[1])<<8 | rune(b[0])
	}
	for len(block) >= 4 || last && len(block) >= 2 {
		r, size := unit(block), 2
		if utf16.IsSurrogate(r) && len(block) >= 4 {
			if r = utf16.DecodeRune(r, unit(block[2:])); r != utf8.RuneError {
				size = 4
			}
		}
		dst, block = utf8.AppendRune(dst, r), block[size:]
	}
	return dst, block
}

// unifyLineEndings turns CR and CRLF into LF in place, and returns the new length.
func (d *decoder) unifyLineEndings(text []byte) (n int) {
	if !d.afterCR && bytes.IndexByte(text, '\r') < 0 {
		return len(text)
	}
	for _, c := range text {
		secondHalf := d.afterCR && c == '\n'
		if d.afterCR = c == '\r'; d.afterCR {
			c = '\n'
		}
		if !secondHalf {
			text[n] = c
			n++
		}
	}
	return n
}
