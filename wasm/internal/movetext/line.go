package movetext

import (
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// glyphs writes the annotations that have a sign. Those that judge the move
// join it, and the rest stand apart.
func glyphs(nags []chess.NAG) string {
	var text strings.Builder
	for _, nag := range nags {
		if nag > chess.DubiousMove && nag.Symbol() != "" {
			text.WriteByte(' ')
		}
		text.WriteString(nag.Symbol())
	}
	return text.String()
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
func Numbered(node *chess.Node) msg.SAN {
	return msg.SAN(Line(node.Parent().Position(), []chess.Move{node.Move()})[0])
}

// Ply counts the plies from White's first move to node, by its move number.
func Ply(node *chess.Node) int { return pliesBefore(new(node.Position())) }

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
