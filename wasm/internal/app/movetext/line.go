package movetext

import (
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

var glyphs = [...]string{
	1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!", 7: " □",
	10: " =", 13: " ∞", 14: " ⩲", 15: " ⩱", 16: " ±", 17: " ∓", 18: " +−", 19: " −+",
}

// Glyphs writes the annotations that have a well-known sign.
func Glyphs(nags []chess.NAG) string {
	text := ""
	for _, nag := range nags {
		if int(nag) < len(glyphs) {
			text += glyphs[nag]
		}
	}
	return text
}

// Prose is a comment without the "[%…]" commands that other programs leave in it.
func Prose(comment string) string {
	var prose strings.Builder
	for {
		before, rest, opened := strings.Cut(comment, "[%")
		_, after, closed := strings.Cut(rest, "]")
		if !opened || !closed {
			return strings.TrimSpace(prose.String() + comment)
		}
		prose.WriteString(before)
		comment = after
	}
}

// Line writes moves from position in SAN, a word for each, with move numbers.
func Line(position chess.Position, moves []chess.Move) []string {
	words := make([]string, len(moves))
	for i, move := range moves {
		words[i] = number(pliesBefore(&position), i == 0) + position.SAN(move)
		position.Make(move)
	}
	return words
}

// Numbered writes the move that led to node, as in "12… Nf6".
func Numbered(node *chess.Node) string {
	return Line(node.Parent().Position(), []chess.Move{node.Move()})[0]
}

func pliesBefore(position *chess.Position) int {
	return 2*(position.FullMove()-1) + int(position.Turn())
}

// number is what goes before a move. Black's has one only where the reader
// may have lost count.
func number(ply int, always bool) string {
	switch {
	case ply%2 == 0:
		return strconv.Itoa(ply/2+1) + ". "
	case always:
		return strconv.Itoa(ply/2+1) + "… "
	}
	return ""
}
