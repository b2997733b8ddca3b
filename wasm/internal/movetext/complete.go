package movetext

import (
	"cmp"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/short"
)

const allLetters = "KQRBN"

// Complete lists, in SAN, the legal moves that start as typed does, in UCI or
// as spell writes them. Case and punctuation do not matter, but exact beginnings come first.
func Complete(position *chess.Position, typed string, spell func(san string) string) []string {
	typed = strings.TrimSpace(typed)
	wanted := bare(typed)
	if wanted == "" {
		return nil
	}
	var exact, loose []string
	for _, move := range position.Moves() {
		san := position.SAN(move)
		switch spelt := spell(san); {
		case strings.HasPrefix(spelt, typed):
			exact = append(exact, san)
		case strings.HasPrefix(bare(spelt), wanted), len(wanted) > 1 && strings.HasPrefix(position.UCI(move), wanted):
			loose = append(loose, san)
		}
	}
	if exact == nil && loose == nil && spell(allLetters) != allLetters {
		return Complete(position, typed, func(san string) string { return san }) // English letters can be typed too
	}
	short.Sort(exact, cmp.Less)
	short.Sort(loose, cmp.Less)
	return append(exact, loose...)
}

func bare(text string) string {
	var letters []byte
	for _, c := range []byte(strings.ToLower(text)) {
		switch {
		case c == '0':
			letters = append(letters, 'o')
		case !strings.ContainsRune("x=-+# ", rune(c)):
			letters = append(letters, c)
		}
	}
	return string(letters)
}
