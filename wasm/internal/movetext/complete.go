package movetext

import (
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

// Complete lists, in SAN, the legal moves that start as typed does, in SAN or
// UCI. Case and punctuation do not matter, but exact beginnings come first.
func Complete(position *chess.Position, typed string) []string {
	typed = strings.TrimSpace(typed)
	wanted := bare(typed)
	if wanted == "" {
		return nil
	}
	var exact, loose []string
	for _, move := range position.Moves() {
		switch san := position.SAN(move); {
		case strings.HasPrefix(san, typed):
			exact = append(exact, san)
		case strings.HasPrefix(bare(san), wanted), len(wanted) > 1 && strings.HasPrefix(position.UCI(move), wanted):
			loose = append(loose, san)
		}
	}
	slices.Sort(exact)
	slices.Sort(loose)
	return append(exact, loose...)
}

func bare(text string) string {
	var letters []byte
	for _, c := range []byte(text) {
		switch {
		case c == '0':
			letters = append(letters, 'o')
		case 'A' <= c && c <= 'Z':
			letters = append(letters, c+'a'-'A')
		case !strings.ContainsRune("x=-+# ", rune(c)):
			letters = append(letters, c)
		}
	}
	return string(letters)
}
