package search

import (
	"testing"

	"github.com/tabiya/tabiya/chess"
)

func TestKingAndPawnAgainstKing(t *testing.T) {
	for fen, wins := range map[string]bool{
		"8/4k3/8/4K3/4P3/8/8/8 w - - 0 1": false, // the opposition decides
		"8/4k3/8/4K3/4P3/8/8/8 b - - 0 1": true,
		"8/8/8/4p3/4k3/8/4K3/8 w - - 0 1": true,
		"8/8/4k3/8/4K3/8/4P3/8 w - - 0 1": true, // with a spare pawn move
		"4k3/4P3/4K3/8/8/8/8/8 b - - 0 1": false,
		"k7/8/K7/P7/8/8/8/8 w - - 0 1":    false,
		"8/8/8/8/8/6k1/P7/K7 w - - 0 1":   true, // the double step outruns the king
		"8/8/8/8/8/6k1/P7/K7 b - - 0 1":   false,
	} {
		pos := chess.MustParseFEN(fen)
		pawn := pos.ByRole(chess.Pawn).First()
		got := promotes(&pos, pos.At(pawn).Color(), pawn)
		if got != wins {
			t.Errorf("%s: wins is %v", fen, got)
		}
	}
}
