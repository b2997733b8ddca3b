package search

import (
	"testing"

	"github.com/tabiya/tabiya/chess"
)

func TestExchanges(t *testing.T) {
	for _, c := range []struct {
		name, fen, move string
		want            Score
	}{
		{"a free pawn", "4k3/8/8/3p4/8/8/8/3RK3 w - - 0 1", "Rxd5", 100},
		{"a guarded pawn", "4k3/8/4p3/3p4/8/8/8/3RK3 w - - 0 1", "Rxd5", -400},
		{"a rook behind a rook", "3rk3/8/8/3p4/8/8/3R4/3RK3 w - - 0 1", "Rxd5", 100},
		{"and a queen behind theirs", "3qk3/3r4/8/3p4/8/8/3R4/3RK3 w - - 0 1", "Rxd5", -400},
		{"the king takes back", "8/8/4k3/3p4/8/8/8/3RK3 w - - 0 1", "Rxd5", -400},
		{"the king may not", "8/8/4k3/3p4/8/1B6/8/3RK3 w - - 0 1", "Rxd5", 100},
		{"en passant opens a file", "3rk3/8/8/3pP3/8/8/8/3RK3 w - d6 0 1", "exd6", 100},
		{"a promotion that is taken", "r3k3/1P6/8/8/8/8/8/4K3 w - - 0 1", "b8=Q", -100},
		{"a quiet move into a pawn", "4k3/8/4p3/8/8/2N5/8/4K3 w - - 0 1", "Nd5", -320},
		{"castling", "4k3/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", 0},
	} {
		pos := chess.MustParseFEN(c.fen)
		m, err := pos.ParseMove(c.move)
		if err != nil {
			t.Fatal(err)
		}
		if !WinsAtLeast(&pos, m, c.want) || WinsAtLeast(&pos, m, c.want+1) {
			t.Errorf("%s: %s is not worth exactly %d", c.name, c.move, c.want)
		}
	}
}
