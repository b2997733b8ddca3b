package pgn

import (
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

// glyphs maps signs to NAGs: the printed ones, and the ways to type them.
var glyphs = func() map[string]chess.NAG {
	signs := map[string]chess.NAG{
		"‼": 3, "⁇": 4, "⁉": 5, "⁈": 6, "!!!": 3, "???": 4, "~": 13,
		"+=": 14, "+/=": 14, "=+": 15, "=/+": 15, "+/-": 16, "+/−": 16, "-/+": 17, "−/+": 17,
		"+-": 18, "+–": 18, "-+": 19, "–+": 19, "+--": 20, "--+": 21, "=/∞": 44, "TN": 146,
	}
	for nag := chess.NAG(255); nag > 0; nag-- {
		if symbol := nag.Symbol(); symbol != "" {
			signs[symbol] = nag
		}
	}
	return signs
}()

const longestGlyph = len("=/∞")

// cutGlyphs parts a word such as "Nf3+!?±" into its move and what is joined to it.
func cutGlyphs(word string) (move, signs string) {
	end := len(word)
	for end > 0 && !isAlphanumeric(word[end-1]) && word[end-1] != ')' && !endsInCyrillic(word[:end]) && !strings.HasSuffix(word[:end], "p.") {
		end--
	}
	if end == len(word) {
		return word, ""
	}
	move = word[:end]
	for i, r := range word[end:] {
		if '♔' <= r && r <= '♟' { // A figurine for a promotion.
			end = len(move) + i + len("♔")
		}
	}
	if end == 0 && strings.HasPrefix(word, "--") && word != "--+" && !strings.HasPrefix(word, "---") {
		end = len("--")
	}
	return word[:end], word[end:]
}

// appendGlyphs reads "$14", or a run of signs such as "+!?±", ignoring marks of check and mate and a full stop.
func appendGlyphs(nags []chess.NAG, signs string) (_ []chess.NAG, ok bool) {
	if rest, numbered := strings.CutPrefix(signs, "$"); numbered {
		number, _ := cutGlyphs(shorten(rest))
		n, err := strconv.ParseUint(number, 10, 8)
		if err != nil {
			return nags, false
		}
		nags, signs = append(nags, chess.NAG(n)), rest[len(number):]
	}
	for signs != "" {
		length := min(len(signs), longestGlyph)
		for ; length > 0; length-- {
			if nag, found := glyphs[signs[:length]]; found {
				nags = append(nags, nag)
				break
			}
		}
		if length == 0 {
			rest := strings.TrimLeft(signs, ".+#†‡\ufe0e\ufe0f")
			if length = len(signs) - len(rest); length == 0 {
				return nags, false
			}
		}
		signs = signs[length:]
	}
	return nags, true
}
