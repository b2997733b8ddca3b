package uci

import (
	"slices"
	"strings"
	"unicode"

	"github.com/tabiya/tabiya/chess"
)

// dropQuoted leaves out the strings of EPD operations, which may hold any word.
// A FEN may be in quotes too, and is kept.
func dropQuoted(args []string) (kept []string) {
	const firstOperand = 6 // after "fen", four fields and an opcode
	quoted := false
	for i, word := range args {
		opens := !quoted && i >= firstOperand && strings.HasPrefix(word, `"`)
		if !quoted && !opens {
			kept = append(kept, word)
		} else if strings.Count(word, `"`)%2 == 1 {
			quoted = !quoted
		}
	}
	return kept
}

// parseEPD reads a FEN that may be followed by EPD operations. Of those, only the move counters count.
func parseEPD(words []string) (chess.Setup, error) {
	const counters = 4 // the first field that may be missing
	words = strings.Fields(strings.ReplaceAll(strings.Join(words, " "), ";", " ; "))
	end := min(counters, len(words))
	for end < len(words) && words[end] != ";" && !unicode.IsLetter(rune(words[end][0])) {
		end++
	}
	fields, operations := slices.Clone(words[:end]), words[end:]
	if len(fields) == counters && len(operations) > 0 {
		fields = append(fields, operand(operations, "hmvc", "0"), operand(operations, "fmvn", "1"))
	}
	return chess.ParseSetup(strings.Join(fields, " "))
}

func operand(operations []string, opcode, otherwise string) string {
	if _, after := cut(operations, opcode); len(after) > 0 {
		return after[0]
	}
	return otherwise
}
